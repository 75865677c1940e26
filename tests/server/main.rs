//! The server as its users and hosts meet it: the real binary, over HTTP.

mod archive;
mod client;
mod cluster;
mod durability;
mod faults;
mod hosting;
mod identity;
mod languages;
mod learning;
mod limits;
mod online;
mod pages;
mod process;
mod refusals;
mod relay;
mod solo;
