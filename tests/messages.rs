//! Every call of a message fits the English in `locales`, and so does every translation.
//!
//! A call is `.say("id")` or `.choice("id", …)`. Its message is followed through the source, to see
//! which `.with("name", …)` it meets: out of an `if` or a `match`, through a `let`, and into a
//! function of the same file that takes a `Message`. Where it is lost, as in a tuple, it may use
//! any `.with` of its function that no other message was followed to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The languages that must have every message. Any other may be partial.
const COMPLETE: [&str; 3] = ["en", "fr", "ja"];

/// Messages by `id` or `id.attribute`.
type Catalogue = BTreeMap<String, Contents>;

/// What a message is made of, in all its variants and with the messages that it refers to.
#[derive(Default)]
struct Contents {
    /// Without the names of the sides, which every message is given.
    arguments: BTreeSet<String>,
    references: BTreeSet<String>,
    text: String,
}

impl Contents {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (inline, variants) = match expression {
            Expression::Select { selector, variants } => (selector, variants.as_slice()),
            Expression::Inline(inline) => (inline, [].as_slice()),
        };
        variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        match inline {
            InlineExpression::VariableReference { id } if ["black", "white"].contains(&id.name) => {
            }
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => {
                self.references.extend([id.name.into()])
            }
            InlineExpression::StringLiteral { value } => self.text += value,
            other => panic!("these tests do not know {other:?}"),
        }
    }
}

/// A message that `fluent` refers to and lacks is taken from `english`.
fn parse_catalogue(fluent: &str, english: &Catalogue) -> Catalogue {
    let resource = fluent_syntax::parser::parse(fluent).map_err(|(_, errors)| errors).unwrap();
    let mut patterns = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.into_iter();
        let attributes = attributes.map(|it| (format!("{id}.{}", it.id.name), it.value));
        for (key, pattern) in attributes.chain(message.value.map(|value| (id.to_owned(), value))) {
            assert!(patterns.insert(key.clone(), pattern).is_none(), "{key} is defined twice");
        }
    }
    let contents = |pattern| {
        let mut contents = Contents::default();
        contents.add_pattern(pattern);
        for id in contents.references.clone() {
            match patterns.get(&id) {
                Some(pattern) => contents.add_pattern(pattern),
                None => contents.arguments.extend(english[&id].arguments.clone()),
            }
        }
        contents
    };
    patterns.iter().map(|(key, pattern)| (key.clone(), contents(pattern))).collect()
}

fn read_catalogue(path: impl AsRef<Path>, english: &Catalogue) -> Catalogue {
    let texts: Vec<_> = files(path.as_ref()).into_iter().map(|(_, text)| text).collect();
    parse_catalogue(&texts.join("\n"), english)
}

fn english() -> Catalogue {
    read_catalogue("locales/en", &Catalogue::new())
}

/// The files at or under a path, with their text, but for tests.
fn files(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(folder) => folder.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![(path.to_owned(), fs::read_to_string(path).unwrap())],
    }
}

/// A template's tags as Rust, each in brackets of its own and on its own line.
fn template_code(template: &str) -> String {
    let mut code = String::new();
    let mut rest = template;
    while let Some((text, tag)) = rest.split_once('{') {
        code.extend(text.matches('\n'));
        let end = match tag.as_bytes()[0] {
            b'{' => "}}",
            b'%' => "%}",
            b'#' => "#}",
            _ => "",
        };
        let (inside, after) = tag.split_once(end).unwrap();
        match end {
            "}}" | "%}" => code += &format!("[{}]", &inside[1..]),
            _ => code.extend(inside.matches('\n')),
        }
        rest = after;
    }
    code
}

/// The length of the word, literal, comment or punctuation that `code` starts with.
fn token_length(code: &str) -> usize {
    let through = |end: &str, from: usize| from + code[from..].find(end).unwrap() + end.len();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let first = code.chars().next().unwrap();
    match code.as_bytes() {
        [b'/', b'/', ..] => code.find('\n').unwrap_or(code.len()),
        [b'=', b'>', ..] => 2,
        [b'r', b'#', b'"', ..] => through("\"#", 3),
        [b'\'', b'\\', ..] => through("'", 3),
        [b'\'', ..] if code.chars().nth(2) == Some('\'') => through("'", 1),
        [b'"', ..] => {
            let mut end = 1;
            while code.as_bytes()[end] != b'"' {
                end += if code.as_bytes()[end] == b'\\' { 2 } else { 1 };
            }
            end + 1
        }
        _ if is_word(first) => code.find(|c| !is_word(c)).unwrap_or(code.len()),
        _ => first.len_utf8(),
    }
}

/// Rust as tokens, which are known by their indices. Braces are added around the whole.
#[derive(Default)]
struct Code<'a> {
    tokens: Vec<&'a str>,
    lines: Vec<usize>,
    /// For each token, the opening bracket around it. That of a closing bracket is its partner.
    parents: Vec<usize>,
    /// For each opening bracket, the closing one.
    ends: BTreeMap<usize, usize>,
}

impl<'a> Code<'a> {
    fn new(mut rest: &'a str) -> Self {
        let mut code =
            Self { tokens: vec!["{"], lines: vec![1], parents: vec![0], ..Self::default() };
        let mut line = 1;
        let mut parent = 0;
        while !rest.is_empty() {
            let token;
            (token, rest) = rest.split_at(token_length(rest));
            line += token.matches('\n').count();
            if token.trim().is_empty() || token.starts_with("//") {
                continue;
            }
            let at = code.tokens.len();
            code.tokens.push(token);
            code.lines.push(line);
            code.parents.push(parent);
            if ["(", "[", "{"].contains(&token) {
                parent = at;
            } else if [")", "]", "}"].contains(&token) {
                code.ends.insert(parent, at);
                parent = code.parents[parent];
            }
        }
        assert_eq!(parent, 0, "the bracket on line {} is not closed", code.lines[parent]);
        code.ends.insert(0, code.tokens.len());
        code
    }

    fn has(&self, at: usize, tokens: &[&str]) -> bool {
        self.tokens.get(at..).is_some_and(|rest| rest.starts_with(tokens))
    }

    fn find(&self, range: Range<usize>, tokens: &[&str]) -> Vec<usize> {
        range.filter(|&at| self.has(at, tokens)).collect()
    }

    /// The index of the first argument of each call of a method.
    fn calls(&self, method: &str) -> impl Iterator<Item = usize> + use<> {
        self.find(0..self.tokens.len(), &[".", method, "("]).into_iter().map(|at| at + 3)
    }

    fn literal(&self, at: usize) -> Option<&'a str> {
        self.tokens[at].strip_prefix('"')?.strip_suffix('"')
    }

    /// The first `token` after `at` that is within the same brackets.
    fn next(&self, at: usize, token: &str) -> usize {
        let end = self.ends[&self.parents[at]];
        let is_it = |&it: &usize| self.tokens[it] == token && self.parents[it] == self.parents[at];
        (at + 1..end).find(is_it).unwrap_or(end)
    }

    fn function(&self, at: usize) -> Option<usize> {
        self.tokens[..at].iter().rposition(|&token| token == "fn")
    }

    /// The arguments that a message has been given, for each way that it can go from the expression
    /// that ends before `at`. An argument is the index of its name.
    fn follow(&self, mut at: usize, mut given: Vec<usize>) -> Vec<Vec<usize>> {
        while self.has(at, &[".", "with", "("]) {
            given.push(at + 3);
            at = self.ends[&(at + 2)] + 1;
        }
        let Some(&parent) = self.parents.get(at) else { return vec![given] };
        let uses = match (self.tokens[parent], self.tokens[at]) {
            ("{", "," | "}") => return self.follow(self.after_branches(parent), given),
            ("{", ";") => self.uses_of_variable(at),
            ("(", "," | ")") => self.uses_of_parameter(parent),
            _ => Vec::new(),
        };
        if uses.is_empty() {
            return vec![given];
        }
        uses.into_iter().flat_map(|it| self.follow(it + 1, given.clone())).collect()
    }

    /// The end of the `if` or `match` whose value is that of the block at `open`.
    fn after_branches(&self, open: usize) -> usize {
        if open > 0 && self.tokens[open - 1] == "=>" {
            return self.after_branches(self.parents[open]);
        }
        let mut at = self.ends[&open] + 1;
        while self.has(at, &["else"]) {
            at = self.ends[&self.next(at, "{")] + 1;
        }
        at
    }

    /// The uses of the variable that is bound by the statement that ends at `end`.
    fn uses_of_variable(&self, end: usize) -> Vec<usize> {
        let block = self.parents[end];
        let is_binding = |&at: &usize| self.has(at + 2, &["="]) && self.next(at, ";") == end;
        let binding = self.find(block..end, &["let"]).into_iter().find(is_binding);
        binding.map_or_else(Vec::new, |at| self.uses(self.tokens[at + 1], end..self.ends[&block]))
    }

    /// The uses of the `Message` that is passed to a function by the call whose `(` is at `open`.
    fn uses_of_parameter(&self, open: usize) -> Vec<usize> {
        let definitions = self.find(0..self.tokens.len(), &["fn", self.tokens[open - 1], "("]);
        let Some(&function) = definitions.first() else { return Vec::new() };
        let parameters = function..self.ends[&(function + 2)];
        let [colon] = self.find(parameters, &[":", "Message"])[..] else { return Vec::new() };
        let body = self.next(function, "{");
        self.uses(self.tokens[colon - 1], body..self.ends[&body])
    }

    /// Leaves out fields and methods of that name, and where another variable hides it.
    fn uses(&self, name: &str, scope: Range<usize>) -> Vec<usize> {
        let block_end = |at: usize| self.ends[&self.parents[at]];
        let lets = self.find(scope.clone(), &["let", name]).into_iter();
        let closures = self.find(scope.clone(), &["|", name, "|"]).into_iter();
        let hidden_from = lets.map(|at| self.next(at, ";")).chain(closures);
        let hidden: Vec<_> = hidden_from.map(|at| at..block_end(at)).collect();
        let mut uses = self.find(scope, &[name]);
        uses.retain(|at| !hidden.iter().any(|it| it.contains(at)));
        uses.retain(|&at| {
            ![".", "let"].contains(&self.tokens[at - 1]) && !self.has(at + 1, &[":"])
        });
        uses
    }
}

#[derive(Default)]
struct Findings {
    errors: BTreeSet<String>,
    used: BTreeSet<String>,
    /// How many calls were checked in each way.
    counts: BTreeMap<&'static str, usize>,
}

impl Findings {
    fn check(&mut self, file: &str, source: &str, english: &Catalogue) {
        let code = Code::new(source);
        let mut error = |at: usize, text: String| {
            self.errors.insert(format!("{file}:{}: {text}", code.lines[at]));
        };
        let follow = |call: usize| code.follow(code.ends[&(call - 1)] + 1, Vec::new());
        let calls = code.calls("say").chain(code.calls("choice"));
        let calls: Vec<_> = calls.map(|call| (call, follow(call))).collect();
        let reached: BTreeSet<_> = calls.iter().flat_map(|(_, ways)| ways.concat()).collect();
        let mut needless: BTreeSet<_> =
            code.calls("with").filter(|&at| code.literal(at).is_some()).collect();
        let unreached = &needless - &reached;

        for (call, ways) in calls {
            let Some(id) = code.literal(call) else {
                needless.retain(|it| !ways.concat().contains(it));
                *self.counts.entry("not at all, since the id is computed").or_default() += 1;
                continue;
            };
            let is_named = |key: &str| match code.tokens[call - 2] {
                "say" => key == id,
                _ => key.split_once('.').is_some_and(|(it, _)| it == id),
            };
            let messages: Vec<_> = english.iter().filter(|(key, _)| is_named(key)).collect();
            if messages.is_empty() {
                error(call, format!("there is no message {id}"));
            }
            let mut nearby = unreached.clone();
            nearby.retain(|&at| at > call && code.function(at) == code.function(call));
            let mut manner = "exactly";
            for (key, contents) in messages {
                self.used.insert(key.clone());
                for name in &contents.arguments {
                    let has_name = |at: &&usize| code.literal(**at) == Some(name);
                    for given in &ways {
                        let mut found: Vec<_> = given.iter().filter(has_name).collect();
                        if found.is_empty() {
                            manner = "loosely";
                            found.extend(nearby.iter().filter(has_name));
                        }
                        if found.is_empty() {
                            error(call, format!("{key} is not given ${name}"));
                        }
                        needless.retain(|at| !found.contains(&at));
                    }
                }
            }
            *self.counts.entry(manner).or_default() += 1;
        }
        // An argument that several messages are given together need only be in one of them.
        for at in needless {
            error(at, format!("no message here has ${}", code.literal(at).unwrap()));
        }
    }

    fn of_the_site(english: &Catalogue) -> Self {
        let mut findings = Self::default();
        for (path, text) in files("src/web".as_ref()) {
            findings.check(&path.to_string_lossy(), &text, english);
        }
        for (path, text) in files("templates".as_ref()) {
            findings.check(&path.to_string_lossy(), &template_code(&text), english);
        }
        findings
    }
}

#[test]
fn every_call_names_a_message_and_gives_just_its_arguments() {
    let Findings { errors, counts, .. } = Findings::of_the_site(&english());
    println!("Calls checked: {counts:?}");
    assert!(errors.is_empty(), "{errors:#?}");
}

#[test]
fn a_wrong_call_is_found() {
    let fluent =
        "none = { $black }\none = { $a }\ntwo = { $a } { $b }\nset =\n .x = x\n .y = { $a }";
    let english = parse_catalogue(fluent, &Catalogue::new());
    let errors = |source: &str| {
        let mut findings = Findings::default();
        findings.check("f", source, &english);
        Vec::from_iter(findings.errors).join("; ").replace("f:1: ", "")
    };
    let no_b = "two is not given $b";
    for (source, expected) in [
        (r#"t.say("two").with("a", t.say("one").with("a", ')')).with("b", "\")")"#, ""),
        (r#"t.say("three")"#, "there is no message three"),
        (r#"t.say("set.z")"#, "there is no message set.z"),
        (r#"t.choice("one", x)"#, "there is no message one"),
        (r#"t.choice("set", x)"#, "set.y is not given $a"),
        (r#"t.say("none").with("a", 1)"#, "no message here has $a"),
        (r#"t.say("two").with("a", 1); t.say("two").with("a", 1).with("b", 2)"#, no_b),
        (r#"t.say("two").with("a", t.say("two").with("a", 1).with("b", 2))"#, no_b),
        (r#"if x { t.say("two") } else { t.say("one") }.with("a", 1)"#, no_b),
        (r#"match x { 0 => { t.say("two") } _ => t.say("none") }.with("a", 1)"#, no_b),
        (r#"let m = t.say("two").with("a", 1); m.with("b", 2); m.html()"#, no_b),
        (
            r#"let m = t.say("one"); let m = m.with("a", 1); m.with("b", 2)"#,
            "no message here has $b",
        ),
        (r#"fn f() { g(t.say("two")) } fn g(m: Message) { m.with("a", 1) }"#, no_b),
        (r#"fn f() { [(t.say("two"), 1)].map(|(m, n)| m.with("a", n)) }"#, no_b),
        (&template_code(r#"{# t.say("x") #}"{{ t.say("two").with("a", 1) }}{% if x %}"#), no_b),
    ] {
        assert_eq!(errors(source), expected, "{source}");
    }
}

#[test]
fn every_message_is_used() {
    let english = english();
    let mut used = Findings::of_the_site(&english).used;
    used.extend(english.values().flat_map(|it| it.references.clone()));
    // Lessons and reviews compute the ids of their messages, and test those themselves.
    for file in ["locales/en/lessons.ftl", "locales/en/reasons.ftl"] {
        used.extend(read_catalogue(file, &english).into_keys());
    }
    let is_unused = |key: &&String| !used.contains(*key) && !key.starts_with("side-names");
    let unused: Vec<_> = english.keys().filter(is_unused).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn a_complete_language_has_every_message() {
    let english = english();
    for language in COMPLETE {
        let own = read_catalogue(format!("locales/{language}"), &english);
        let missing: Vec<_> = english.keys().filter(|&key| !own.contains_key(key)).collect();
        assert!(missing.is_empty(), "{language} lacks {missing:?}");
    }
}

#[test]
fn french_punctuation_cannot_be_left_alone_on_a_line() {
    for (key, message) in read_catalogue("locales/fr", &english()) {
        let breaks = [" :", " ;", " ?", " !", " %", " »", "« "];
        assert!(!breaks.iter().any(|it| message.text.contains(it)), "{key}: {}", message.text);
    }
}

#[test]
fn no_page_gives_a_player_an_option_of_the_server() {
    for (key, message) in english() {
        // Whoever asks for a bot's token is about to run one.
        assert!(!message.text.contains("--") || key == "bot-token-help", "{key}");
    }
}

/// A message is printed as it is, also in an attribute if the English has no tags.
#[test]
fn a_translation_has_the_arguments_and_tags_of_the_english_and_no_other_markup() {
    let tags = |text: &str| -> BTreeSet<String> {
        text.split('<').skip(1).map(|rest| rest.split_once('>').unwrap().0.to_owned()).collect()
    };
    let english = english();
    let opening = Contents::default();
    for folder in fs::read_dir("locales").unwrap() {
        let folder = folder.unwrap().path();
        for (key, own) in read_catalogue(&folder, &english) {
            let place = format!("{key} in {}", folder.display());
            let original = english.get(&key).or(key.starts_with("opening.").then_some(&opening));
            let original = original.unwrap_or_else(|| panic!("{place} is not in English"));
            assert_eq!(own.arguments, original.arguments, "{place}");
            assert_eq!(tags(&own.text), tags(&original.text), "{place}");
            assert_eq!(own.text.matches('<').count(), own.text.matches('>').count(), "{place}");
            let mut outside_tags = own.text.split('<').map(|it| it.rsplit('>').next().unwrap());
            assert!(!outside_tags.any(|text| text.contains(['"', '&'])), "{place}");
        }
    }
}
