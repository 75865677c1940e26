//! The layout that `docs/development.md` describes is the one that the source has.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The modules of each row of the table, from the top.
fn rows() -> Vec<Vec<String>> {
    let manual = fs::read_to_string("docs/development.md").unwrap();
    let table = manual.lines().skip_while(|line| !line.starts_with("| `"));
    let modules = |row: &str| {
        row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).map(String::from).collect()
    };
    table.take_while(|line| line.starts_with('|')).map(modules).collect()
}

/// The source files of a module, without its tests.
fn files(module: &Path) -> Vec<PathBuf> {
    let is_test = module.file_stem().is_some_and(|name| name == "tests" || name == "testing");
    let file = module.with_extension("rs");
    match fs::read_dir(module) {
        _ if is_test => Vec::new(),
        Ok(folder) => folder.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => file.is_file().then_some(file).into_iter().collect(),
    }
}

/// The names that follow `prefix` in a module's source.
fn names_after(prefix: &str, module: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for file in files(&Path::new("src").join(module)) {
        for rest in fs::read_to_string(file).unwrap().split(prefix).skip(1) {
            let paths = match rest.strip_prefix('{') {
                Some(list) => list.split_once('}').unwrap().0.split(',').collect(),
                None => vec![rest],
            };
            let first = |path: &str| {
                path.trim()
                    .split(|c: char| !c.is_alphanumeric() && c != '_')
                    .next()
                    .map(String::from)
            };
            names.extend(paths.into_iter().filter_map(first));
        }
    }
    names
}

#[test]
fn every_module_is_in_the_table() {
    let declared = fs::read_to_string("src/lib.rs").unwrap();
    let declared = declared.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let listed = rows().concat();
    assert_eq!(declared.collect::<BTreeSet<_>>(), listed.iter().map(String::as_str).collect());
}

#[test]
fn a_module_uses_only_those_before_it() {
    let modules = rows().concat();
    for (index, module) in modules.iter().enumerate() {
        let used = names_after("crate::", module);
        let later: Vec<_> = modules[index + 1..].iter().filter(|&it| used.contains(it)).collect();
        assert!(later.is_empty(), "{module} uses {later:?}");
    }
}

#[test]
fn the_games_service_knows_no_other() {
    let mut used = names_after("super::", "services/games");
    used.extend(names_after("services::", "services/games"));
    assert!(used.contains("ServiceError"));
    for other in ["Services", "Identity", "Pairing", "Presence", "Study", "Upkeep"] {
        assert!(!used.contains(other) && !used.contains(&other.to_lowercase()), "{other}");
    }
}

#[test]
fn the_parts_of_the_site_import_each_other_in_no_circle() {
    let declared = fs::read_to_string("src/web/mod.rs").unwrap();
    let parts = declared.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let imports = |part| {
        let module = format!("web/{part}");
        let mut used = &names_after("super::", &module) | &names_after("web::", &module);
        used.remove(part);
        (part, used)
    };
    let mut left: Vec<_> = parts.map(imports).collect();
    assert!(left.iter().any(|(part, used)| *part == "router" && used.contains("play")));
    while let Some(free) =
        left.iter().position(|(_, used)| left.iter().all(|(other, _)| !used.contains(*other)))
    {
        left.remove(free);
    }
    assert!(left.is_empty(), "these are in a circle, or use one: {left:?}");
}
