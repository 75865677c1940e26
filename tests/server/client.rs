//! An HTTP client that keeps cookies, as one person's browser does.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::http::{HeaderMap, Request, Response};
use ureq::{Agent, Body};

pub const JSON: (&str, &str) = ("accept", "application/json");
pub const PASSWORD: &str = "password=black+moves+first";
const FORM: (&str, &str) = ("content-type", "application/x-www-form-urlencoded");

/// Clones share their cookies.
#[derive(Clone)]
pub struct Client {
    pub url: String,
    pub cookies: Arc<Mutex<BTreeMap<String, String>>>,
    pub bearer: Option<String>,
    agent: Agent,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Answer {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn expect(self, status: u16, text: &str) -> Self {
        assert!(
            self.status == status && self.body.contains(text),
            "wanted {status} with {text:?}: {self:?}"
        );
        self
    }
}

pub fn path(game: &Value) -> String {
    format!("/games/{}", game["id"].as_str().unwrap())
}

/// Polls until there is a value, and fails if that takes far longer than it ever should.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(25));
    }
}

impl Client {
    pub fn new(url: &str) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .max_idle_connections(0);
        let agent = config.timeout_global(Some(Duration::from_secs(60))).build().into();
        Self {
            url: url.trim_end_matches('/').to_owned(),
            cookies: Arc::default(),
            bearer: None,
            agent,
        }
    }

    /// The same person at another address.
    pub fn at(&self, url: &str) -> Self {
        Self { cookies: Arc::clone(&self.cookies), bearer: self.bearer.clone(), ..Self::new(url) }
    }

    /// Somebody who has copied this person's cookies as they are now.
    pub fn copy(&self) -> Self {
        Self { cookies: Arc::new(Mutex::new(self.cookies.lock().unwrap().clone())), ..self.clone() }
    }

    /// The name of a cookie that the site at this address sets.
    pub fn cookie_name(&self, kind: &str) -> String {
        let port = self.url.parse::<ureq::http::Uri>().unwrap().port_u16().unwrap();
        format!("outflank_{kind}_{port}")
    }

    /// Makes an account with the usual password.
    #[track_caller]
    pub fn sign_up(self, username: &str) -> Self {
        self.submit("/account", &format!("username={username}&{PASSWORD}"));
        self
    }

    /// Makes this account a bot, and gives a client that has only its token.
    #[track_caller]
    pub fn make_bot(&self) -> Self {
        let token = self.submit("/account/bot", PASSWORD)["token"].as_str().map(Into::into);
        Self { bearer: token, ..Self::new(&self.url) }
    }

    #[track_caller]
    pub fn username(&self) -> Value {
        self.read("/me")["username"].clone()
    }

    /// The status and the code with which a form is refused.
    pub fn refused(&self, path: &str, form: &str) -> (u16, String) {
        let answer = self.post_with(path, form, &[JSON]);
        (answer.status, answer.json()["code"].as_str().unwrap_or_default().to_owned())
    }

    fn open(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&[u8]>,
    ) -> Result<Response<Body>, ureq::Error> {
        let mut request = Request::builder().uri(format!("{}{path}", self.url));
        let cookies: Vec<_> = self
            .cookies
            .lock()
            .unwrap()
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        if !cookies.is_empty() {
            request = request.header("cookie", cookies.join("; "));
        }
        if let Some(token) = &self.bearer {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body)?),
            None => self.agent.run(request.body(())?),
        }?;
        for header in response.headers().get_all("set-cookie") {
            let cookie = cookie::Cookie::parse(header.to_str().unwrap()).unwrap();
            let mut jar = self.cookies.lock().unwrap();
            match cookie.value() {
                "" => jar.remove(cookie.name()),
                value => jar.insert(cookie.name().into(), value.into()),
            };
        }
        Ok(response)
    }

    pub fn send(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&[u8]>,
    ) -> Result<Answer, ureq::Error> {
        let (parts, mut body) = self.open(path, headers, body)?.into_parts();
        Ok(Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            body: String::from_utf8_lossy(&body.read_to_vec()?).into_owned(),
        })
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send(path, &[], None).unwrap()
    }

    pub fn post_with(&self, path: &str, form: &str, headers: &[(&str, &str)]) -> Answer {
        self.send(path, &[&[FORM], headers].concat(), Some(form.as_bytes())).unwrap()
    }

    pub fn post(&self, path: &str, form: &str) -> Answer {
        self.post_with(path, form, &[])
    }

    /// Posts a form that must be accepted, and gives the JSON of the answer.
    #[track_caller]
    pub fn submit(&self, path: &str, form: &str) -> Value {
        self.post_with(path, form, &[JSON]).expect(200, "").json()
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> Value {
        self.send(path, &[JSON], None).unwrap().expect(200, "").json()
    }

    #[track_caller]
    pub fn create(&self, form: &str) -> Value {
        self.submit("/games", form)
    }

    #[track_caller]
    pub fn game(&self, game: &Value) -> Value {
        self.read(&path(game))
    }

    pub fn page(&self, game: &Value) -> Answer {
        self.get(&path(game))
    }

    /// Posts an action from the revision of `game`.
    pub fn attempt(&self, game: &Value, action: &str, square: &str) -> Result<Answer, ureq::Error> {
        let form = format!("rev={}&square={square}", game["rev"]);
        self.send(&format!("{}/{action}", path(game)), &[FORM, JSON], Some(form.as_bytes()))
    }

    #[track_caller]
    pub fn act(&self, game: &Value, action: &str) -> Value {
        self.attempt(game, action, "").unwrap().expect(200, "").json()
    }

    pub fn refusal(&self, game: &Value, action: &str, square: &str) -> u16 {
        let answer = self.attempt(game, action, square).unwrap();
        assert!(answer.json()["error"].is_string(), "{answer:?}");
        answer.status
    }

    #[track_caller]
    pub fn play(&self, game: &Value, square: &str) -> Value {
        self.attempt(game, "move", square).unwrap().expect(200, "").json()
    }

    /// The game once it meets a condition.
    #[track_caller]
    pub fn until(&self, game: &Value, condition: impl Fn(&Value) -> bool) -> Value {
        let fetch =
            || self.send(&path(game), &[JSON], None).ok().filter(|answer| answer.status == 200);
        eventually(|| fetch().map(|answer| answer.json()).filter(&condition))
    }

    pub fn events(&self, game: &Value) -> Events {
        self.stream(&format!("{}/events?format=json", path(game)))
    }

    pub fn stream(&self, path: &str) -> Events {
        let response = self.open(path, &[], None).unwrap();
        assert_eq!(response.status(), 200);
        Events(Box::new(BufReader::new(response.into_body().into_reader())))
    }
}

/// An online game between two people, after `moves`. Black made it.
pub fn pair(black: &Client, white: &Client, clock: &str, moves: &[&str]) -> Value {
    let joined = white.act(&black.create(&format!("opponent=online&clock={clock}")), "join");
    moves
        .iter()
        .zip([black, white].into_iter().cycle())
        .fold(joined, |game, (square, who)| who.play(&game, square))
}

pub struct Events(Box<dyn BufRead + Send>);

impl Events {
    /// The next event's fields, or none if the stream has ended.
    pub fn event(&mut self) -> Option<BTreeMap<String, String>> {
        let lines = (&mut self.0).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let fields: BTreeMap<_, _> = lines
            .map(|line| {
                line.split_once(':')
                    .map(|(name, value)| (name.into(), value.trim().into()))
                    .unwrap()
            })
            .collect();
        (!fields.is_empty()).then_some(fields)
    }

    /// The data of the next event of a kind that meets a condition.
    #[track_caller]
    pub fn until(&mut self, kind: &str, condition: impl Fn(&Value) -> bool) -> Value {
        loop {
            let event = self.event().expect("the stream ended");
            if event.get("event").is_some_and(|name| name == kind) {
                let data: Value = serde_json::from_str(&event["data"]).unwrap();
                assert_eq!(event.get("id"), data.get("rev").map(Value::to_string).as_ref());
                if condition(&data) {
                    return data;
                }
            }
        }
    }
}
