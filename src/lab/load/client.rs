//! Just enough of an HTTP client for thousands of players.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use axum::body::Bytes;
use axum::http::header::{ACCEPT, CONTENT_TYPE, COOKIE, HOST, SET_COOKIE};
use axum::http::{Method, Request};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::client::conn::http1::{self, SendRequest};
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;

/// A connection idle for longer may be closed by the server just as it is used.
const MAX_IDLE: Duration = Duration::from_secs(5);

/// One server, or several that take requests by turns.
pub struct Site {
    nodes: Vec<Node>,
    requests: AtomicUsize,
}

struct Node {
    address: SocketAddr,
    idle: Mutex<Vec<(SendRequest<String>, Instant)>>,
}

/// One person's cookies.
#[derive(Clone, Default)]
pub struct Person {
    pub cookie: String,
}

pub struct Events {
    body: Incoming,
    unread: Vec<u8>,
}

impl Node {
    async fn connect(&self) -> anyhow::Result<SendRequest<String>> {
        let socket = TcpStream::connect(self.address)
            .await
            .with_context(|| format!("cannot connect to {}", self.address))?;
        socket.set_nodelay(true)?;
        let (sender, connection) = http1::handshake(TokioIo::new(socket)).await?;
        tokio::spawn(connection);
        Ok(sender)
    }

    fn request(
        &self,
        who: &Person,
        path: &str,
        form: Option<String>,
    ) -> anyhow::Result<Request<String>> {
        let request = Request::builder()
            .uri(path)
            .header(HOST, self.address.to_string())
            .header(COOKIE, &who.cookie);
        Ok(match form {
            Some(form) => {
                let request = request.method(Method::POST);
                request.header(CONTENT_TYPE, "application/x-www-form-urlencoded").body(form)?
            }
            None => request.body(String::new())?,
        })
    }
}

impl Site {
    pub fn new(addresses: &[SocketAddr]) -> Self {
        let node = |&address| Node { address, idle: Mutex::default() };
        Self { nodes: addresses.iter().map(node).collect(), requests: AtomicUsize::new(0) }
    }

    fn next_node(&self) -> &Node {
        &self.nodes[self.requests.fetch_add(1, Ordering::Relaxed) % self.nodes.len()]
    }

    /// Gets a page, or posts a form and asks for JSON. Anything but success is an error.
    pub async fn fetch(
        &self,
        who: &mut Person,
        path: &str,
        form: Option<String>,
    ) -> anyhow::Result<Bytes> {
        let wants_json = form.is_some();
        self.send(who, path, form, wants_json).await
    }

    async fn send(
        &self,
        who: &mut Person,
        path: &str,
        form: Option<String>,
        wants_json: bool,
    ) -> anyhow::Result<Bytes> {
        let node = self.next_node();
        let idle = node.idle.lock().pop();
        let mut sender = match idle.filter(|(_, since)| since.elapsed() < MAX_IDLE) {
            Some((sender, _)) => sender,
            None => node.connect().await?,
        };
        sender.ready().await?;
        let mut request = node.request(who, path, form)?;
        if wants_json {
            request.headers_mut().insert(ACCEPT, "application/json".parse()?);
        }
        let (head, body) = sender.send_request(request).await?.into_parts();
        let body = body.collect().await?.to_bytes();
        ensure!(
            head.status.is_success(),
            "{path} answered {}: {:.300}",
            head.status,
            String::from_utf8_lossy(&body)
        );
        if who.cookie.is_empty() {
            let cookies = head
                .headers
                .get_all(SET_COOKIE)
                .iter()
                .filter_map(|cookie| cookie.to_str().ok()?.split(';').next());
            who.cookie = cookies.collect::<Vec<_>>().join("; ");
        }
        node.idle.lock().push((sender, Instant::now()));
        Ok(body)
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        who: &mut Person,
        path: &str,
        form: String,
    ) -> anyhow::Result<T> {
        Ok(serde_json::from_slice(&self.fetch(who, path, Some(form)).await?)?)
    }

    /// Gets an address as JSON.
    pub async fn read<T: DeserializeOwned>(
        &self,
        who: &mut Person,
        path: &str,
    ) -> anyhow::Result<T> {
        Ok(serde_json::from_slice(&self.send(who, path, None, true).await?)?)
    }

    /// The stream of the page at `path`.
    pub async fn events(&self, who: &Person, path: &str, html: bool) -> anyhow::Result<Events> {
        let path = format!("{path}/events{}", if html { "?look=page" } else { "?format=json" });
        let node = self.next_node();
        let response = node.connect().await?.send_request(node.request(who, &path, None)?).await?;
        ensure!(response.status().is_success(), "{path} answered {}", response.status());
        Ok(Events { body: response.into_body(), unread: Vec::new() })
    }
}

impl Events {
    /// The text of the next `state` or `patch` event.
    pub async fn state(&mut self) -> anyhow::Result<String> {
        loop {
            // A frame may end inside a character, which the next one completes.
            let text = self.unread.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            if let Some(end) = text.find("\n\n") {
                let event = text[..end].to_owned();
                self.unread = self.unread.split_off(end + 2);
                if event.starts_with("event: state") || event.starts_with("event: patch") {
                    return Ok(event);
                }
            } else {
                let frame = self.body.frame().await.context("a stream ended")??;
                self.unread.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
            }
        }
    }
}
