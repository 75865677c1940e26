//! Stands between a node and PostgreSQL, and withholds what a test tells it to.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

/// What becomes of the next request that holds some text. Its connection then stays open, and silent.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    /// It never reaches the database, as if its node had frozen.
    Unsent,
    Unanswered,
    /// It is not answered, and no connection works until [`Relay::restore`].
    UnansweredThenOutage,
}

#[derive(Default)]
struct State {
    /// For each connection so far, whether it is silent.
    silent: Mutex<Vec<Arc<AtomicBool>>>,
    trap: Mutex<Option<(&'static str, Fate)>>,
    is_down: AtomicBool,
}

pub struct Relay {
    /// The database's URL by way of the relay.
    pub url: String,
    state: Arc<State>,
}

impl Relay {
    pub fn to(url: &str) -> Self {
        let target = url.split(['@', '/']).nth(3).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = url.replace(&target, &listener.local_addr().unwrap().to_string());
        let relay = Self { url: url + "?sslmode=disable", state: Arc::default() };
        let state = Arc::clone(&relay.state);
        std::thread::spawn(move || {
            for node in listener.incoming().map_while(Result::ok) {
                if !state.is_down.load(Ordering::SeqCst) {
                    state.connect(node, TcpStream::connect(&target).unwrap());
                }
            }
        });
        relay
    }

    /// Every connection that is open now says no more. New ones work.
    pub fn silence_all(&self) {
        self.state.silence_all();
    }

    pub fn trap(&self, text: &'static str, fate: Fate) {
        *self.state.trap.lock() = Some((text, fate));
    }

    pub fn has_trapped(&self) -> bool {
        self.state.trap.lock().is_none()
    }

    pub fn restore(&self) {
        self.state.is_down.store(false, Ordering::SeqCst);
    }
}

impl State {
    fn silence_all(&self) {
        self.silent.lock().iter().for_each(|silent| silent.store(true, Ordering::SeqCst));
    }

    fn connect(self: &Arc<Self>, node: TcpStream, database: TcpStream) {
        let state = Arc::clone(self);
        let silent = Arc::<AtomicBool>::default();
        self.silent.lock().push(Arc::clone(&silent));
        let answers = Arc::clone(&silent);
        let requests = Arc::clone(&silent);
        pass_on(&database, &node, Arc::clone(&silent), move |_| !answers.load(Ordering::SeqCst));
        pass_on(&node, &database, silent, move |request| state.lets_through(request, &requests));
    }

    fn lets_through(&self, request: &[u8], silent: &AtomicBool) -> bool {
        if silent.load(Ordering::SeqCst) {
            return false;
        }
        let request = String::from_utf8_lossy(request);
        let Some((_, fate)) = self.trap.lock().take_if(|(text, _)| request.contains(*text)) else {
            return true;
        };
        silent.store(true, Ordering::SeqCst);
        if fate == Fate::UnansweredThenOutage {
            self.is_down.store(true, Ordering::SeqCst);
            self.silence_all();
        }
        fate != Fate::Unsent
    }
}

fn pass_on(
    from: &TcpStream,
    to: &TcpStream,
    silent: Arc<AtomicBool>,
    passes: impl Fn(&[u8]) -> bool + Send + 'static,
) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if passes(&buffer[..length]) {
                to.write_all(&buffer[..length]).ok();
            }
        }
        if !silent.load(Ordering::SeqCst) {
            to.shutdown(Shutdown::Both).ok();
        }
    });
}
