use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use anyhow::{Context, anyhow};

const PATIENCE: Duration = Duration::from_secs(8);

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
    pub fn run(self) -> anyhow::Result<()> {
        let no_answer = || format!("no answer from {}", self.listen);
        let config = ureq::Agent::config_builder().proxy(None).timeout_global(Some(PATIENCE));
        let agent = config.build().new_agent();
        let mut failure = anyhow!(no_answer());
        for address in self.listen.to_socket_addrs().with_context(no_answer)? {
            match agent.get(format!("http://{}/healthz", reachable(address))).call() {
                Ok(_) => {
                    println!("ok");
                    return Ok(());
                }
                Err(ureq::Error::StatusCode(status)) => {
                    return Err(anyhow!("{} answered {status}", self.listen));
                }
                Err(error) => failure = anyhow!(error).context(no_answer()),
            }
        }
        Err(failure)
    }
}
