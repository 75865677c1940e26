//! Who is asking, and at what address, once any trusted proxy is looked past.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::uri::Authority;

use super::limits::network;
use super::site::Site;

#[derive(Clone)]
pub struct Client {
    /// What counts as their address, for limits and turns.
    pub network: IpAddr,
    pub https: bool,
    /// The start of absolute links: `https://example.org`.
    pub origin: String,
}

impl Client {
    /// Also puts a trusted proxy's forwarded host in `Host`, where the cross-site check looks.
    pub fn identify(site: &Site, peer: IpAddr, headers: &mut HeaderMap) -> Self {
        let trusted = |address: &IpAddr| site.proxies.iter().any(|proxy| proxy.contains(address));
        let mut address = peer.to_canonical();
        let mut https =
            site.public_url.as_ref().is_some_and(|url| url.origin.starts_with("https:"));
        if trusted(&address) {
            // Each proxy appends its peer, so only the entries added by trusted ones are true.
            for hop in entries(headers, "x-forwarded-for").rev() {
                let Ok(hop) = hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip()))
                else {
                    break;
                };
                address = IpAddr::to_canonical(&hop);
                if !trusted(&address) {
                    break;
                }
            }
            https |= entries(headers, "x-forwarded-proto")
                .next()
                .is_some_and(|it| it.eq_ignore_ascii_case("https"));
            let host =
                entries(headers, "x-forwarded-host").next().and_then(|host| host.parse().ok());
            if let Some(host) = host {
                headers.insert(HOST, host);
            }
        }
        let origin = site.public_url.as_ref().map_or_else(
            || {
                let host =
                    headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
                [
                    if https { "https://" } else { "http://" },
                    host.as_ref().map_or("localhost", Authority::as_str),
                ]
                .concat()
            },
            |url| url.origin.clone(),
        );
        Self { network: network(address), https, origin }
    }

    /// Whether links made for this client would work only on its own machine.
    pub fn is_on_loopback(&self) -> bool {
        let url = self.origin.parse::<axum::http::Uri>().unwrap_or_default();
        let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
        host == "localhost"
            || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
    }
}

fn entries<'a>(
    headers: &'a HeaderMap,
    name: &'static str,
) -> impl DoubleEndedIterator<Item = &'a str> {
    headers
        .get_all(name)
        .iter()
        .flat_map(|value| value.to_str().unwrap_or_default().split(','))
        .map(str::trim)
}
