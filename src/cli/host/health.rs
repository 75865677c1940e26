use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::http::Request;
use axum::http::header::HOST;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

#[derive(clap::Args)]
pub struct Health {
    /// The address that the server listens on
    #[arg(long, env = "OUTFLANK_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
}

/// Where this machine can reach a server that listens on `address`.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    address
}

impl Health {
    pub async fn run(self) -> anyhow::Result<()> {
        let probe = async {
            let addresses: Vec<_> =
                tokio::net::lookup_host(&self.listen).await?.map(reachable).collect();
            let socket = TokioIo::new(TcpStream::connect(addresses.as_slice()).await?);
            let (mut sender, connection) = hyper::client::conn::http1::handshake(socket).await?;
            tokio::spawn(connection);
            let request = Request::get("/healthz").header(HOST, &self.listen).body(String::new())?;
            anyhow::Ok(sender.send_request(request).await?.status())
        };
        let status = async { tokio::time::timeout(Duration::from_secs(8), probe).await? };
        let status = status.await.with_context(|| format!("no answer from {}", self.listen))?;
        ensure!(status.is_success(), "{} answered {status}", self.listen);
        println!("ok");
        Ok(())
    }
}
