//! The layout that `docs/development.md` describes is the one that the source has.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The modules in the table, from the top.
fn listed_modules() -> Vec<String> {
    let manual = fs::read_to_string("docs/development.md").unwrap();
    let table = manual.lines().skip_while(|line| !line.starts_with("| `"));
    let cells = table.map_while(|line| line.strip_prefix('|')?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect()
}

/// A module and those inside it, but for tests. A module is a path such as `src/web/play`.
fn modules(module: &Path) -> BTreeSet<PathBuf> {
    let mut all = BTreeSet::from([module.to_owned()]);
    for entry in fs::read_dir(module).into_iter().flatten() {
        let child = entry.unwrap().path().with_extension("");
        if !["mod", "tests", "testing"].iter().any(|name| child.ends_with(name)) {
            all.extend(modules(&child));
        }
    }
    all
}

/// A module's own source, without its comments and tests. Empty for what is not a module.
fn source(module: &Path) -> String {
    let file = fs::read_to_string(module.with_extension("rs"));
    let text = file.or_else(|_| fs::read_to_string(module.join("mod.rs"))).unwrap_or_default();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// Reads a path or a tree such as `a::{b, c as d}` from the start of `text`. It adds the path of
/// each item to `found`, with the name that the item gets, and returns the rest of the text.
fn read_tree<'a>(text: &'a str, mut path: PathBuf, found: &mut Vec<(PathBuf, &'a str)>) -> &'a str {
    let word = |text: &'a str| {
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()))
    };
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = read_tree(rest.trim_start(), path.clone(), found);
            let (at, mark) = rest.match_indices([',', '}']).next().unwrap();
            rest = &rest[at + 1..];
            if mark == "}" {
                return rest;
            }
        }
    }
    let (name, rest) = word(text);
    match name {
        "crate" => path = "src".into(),
        "super" => drop(path.pop()),
        "self" | "" => {}
        _ => path.push(name),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, path, found);
    }
    let (name, rest) = rest.strip_prefix(" as ").map_or((name, rest), word);
    found.push((path, name));
    rest
}

/// Where an item is defined, if a module on its path only re-exports it.
fn resolve(item: &Path) -> PathBuf {
    let mut path = PathBuf::new();
    for name in item {
        let is_module = path.join(name).is_dir() || path.join(name).with_extension("rs").is_file();
        let parent = if path.is_dir() && !is_module { source(&path) } else { String::new() };
        let mut imported = Vec::new();
        for start in ["\nuse ", "\npub use ", "\npub(super) use ", "\npub(crate) use "] {
            for statement in parent.split(start).skip(1) {
                read_tree(statement, path.clone(), &mut imported);
            }
        }
        path.push(name);
        if let Some((origin, _)) = imported.iter().find(|(it, alias)| name == *alias && *it != path)
        {
            path = resolve(origin);
        }
    }
    path
}

/// What a module names by `crate::` or `super::`, as the paths where it is defined.
fn imports(module: &Path) -> Vec<PathBuf> {
    let source = source(module);
    let mut found = Vec::new();
    for (at, _) in source.match_indices("crate::").chain(source.match_indices("super::")) {
        if !source[..at].ends_with("::") {
            read_tree(&source[at..], module.to_owned(), &mut found);
        }
    }
    found.iter().map(|(path, _)| resolve(path)).collect()
}

/// Fails if anything in `module` uses anything in one of `forbidden`.
fn assert_uses_none(module: &Path, forbidden: &[PathBuf]) {
    for module in modules(module) {
        for item in imports(&module) {
            assert!(!forbidden.iter().any(|it| item.starts_with(it)), "{module:?} uses {item:?}");
        }
    }
}

#[test]
fn every_module_is_in_the_table() {
    let declared = fs::read_to_string("src/lib.rs").unwrap();
    let declared = declared.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let listed = listed_modules();
    assert_eq!(declared.collect::<BTreeSet<_>>(), listed.iter().map(String::as_str).collect());
}

#[test]
fn a_module_uses_only_those_before_it() {
    let listed: Vec<_> = listed_modules().iter().map(|it| Path::new("src").join(it)).collect();
    for (index, module) in listed.iter().enumerate() {
        assert_uses_none(module, &listed[index + 1..]);
    }
}

#[test]
fn the_games_service_uses_no_other_service() {
    let root = Path::new("src/services");
    let source = source(root);
    let fields = source.split_once("pub struct Services {").unwrap().1.split_once('}').unwrap().0;
    let types = fields.split("Arc<").skip(1).map(|rest| rest.split_once('>').unwrap().0);
    let module_of = |name| resolve(&root.join(name)).iter().take(3).collect::<PathBuf>();
    let mut others: Vec<_> = types.chain(["Services"]).map(module_of).collect();
    others.retain(|it| it.starts_with(root));
    let games = others.iter().position(|it| it.ends_with("games")).unwrap();
    assert_uses_none(&others.remove(games), &others);
}

/// A folder imports what any of its files does. Within it, its `mod.rs` is nobody's sibling.
#[test]
fn no_siblings_import_each_other_in_a_circle() {
    let roots = ["src/store", "src/runtime", "src/services", "src/web"];
    let mut uses = BTreeMap::<PathBuf, BTreeSet<PathBuf>>::new();
    for module in roots.iter().flat_map(|root| modules(root.as_ref())) {
        for item in imports(&module) {
            let Some(depth) = module.iter().zip(&item).position(|(a, b)| a != b) else { continue };
            let sibling = |path: &Path| path.iter().take(depth + 1).collect();
            uses.entry(sibling(&module)).or_default().insert(sibling(&item));
        }
    }
    let reaches = |from: &PathBuf, to: &PathBuf| {
        let mut seen = BTreeSet::new();
        let mut next = vec![from];
        while let Some(module) = next.pop() {
            next.extend(uses.get(module).into_iter().flatten().filter(|&it| seen.insert(it)));
        }
        seen.contains(to)
    };
    let mut circles = String::new();
    for (module, used) in &uses {
        let back: Vec<_> = used.iter().filter(|it| reaches(it, module)).collect();
        if !back.is_empty() {
            circles += &format!("{module:?} uses {back:?}\n");
        }
    }
    assert!(circles.is_empty(), "these imports are in circles:\n{circles}");
}
