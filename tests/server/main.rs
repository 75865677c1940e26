//! The server as its users and hosts meet it: the real binary, over HTTP.

mod client;
mod cluster;
mod durability;
mod hosting;
mod identity;
mod learning;
mod limits;
mod online;
mod process;
mod solo;
