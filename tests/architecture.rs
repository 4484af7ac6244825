//! Dependencies point one way: each module uses only what the table in the manual allows it.

#![cfg(test)]

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

#[test]
fn every_module_uses_only_what_the_manual_allows() {
    let (root, allowed) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), table());
    let mut checked = 0;
    for file in sources(&root) {
        let first = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = first.trim_end_matches(".rs");
        if module == "lib" || module == "bin" {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        for used in modules_used(text.split("#[cfg(test)]\nmod tests {").next().unwrap()) {
            let is_allowed = used == module || allowed[module].contains(&used);
            assert!(is_allowed, "{} uses {used}", file.display());
            checked += 1;
        }
    }
    assert!(checked > 100, "the imports were not found");
}

/// Each module, and those that it may use. What the first row lists is open to all.
fn table() -> BTreeMap<&'static str, Vec<&'static str>> {
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect::<Vec<_>>();
    let manual = include_str!("../docs/architecture.md");
    let (mut table, mut above) = (BTreeMap::new(), Vec::new());
    let mut basics = None;
    for row in manual.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<_> = row.split('|').collect();
        let (modules, mut uses) = (names(cells[1]), names(cells[3]));
        uses.extend(basics.get_or_insert(modules.clone()).iter());
        assert!(uses.iter().all(|used| above.is_empty() || above.contains(used)), "{row}");
        table.extend(modules.iter().map(|&module| (module, uses.clone())));
        above.extend(modules);
    }
    table
}

/// Every file but the tests, which may reach anywhere.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let kept =
        paths.filter(|path| !path.file_name().unwrap().to_str().unwrap().starts_with("test"));
    kept.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The first name in every path that starts `crate::`, within braces too.
fn modules_used(text: &str) -> Vec<&str> {
    let mut used = Vec::new();
    for rest in text.split("crate::").skip(1) {
        used.push(rest);
        let mut depth = 0;
        for (index, letter) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => used.push(rest[index + 1..].trim_start()),
                _ => {}
            }
        }
    }
    let names = used
        .into_iter()
        .filter_map(|path| path.split(|letter: char| !letter.is_lowercase()).next());
    names.filter(|name| !name.is_empty()).collect()
}

/// The folders of `mission` all export through it, so a type is traced to where it is defined.
#[test]
fn each_layer_of_a_mission_imports_only_from_those_before_it() {
    let layers =
        ["terms", "content", "orders", "unit", "view", "check", "advice", "words", "rules"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/mission");
    let texts = layers.map(|layer| {
        sources(&root.join(layer))
            .iter()
            .map(|file| fs::read_to_string(file).unwrap())
            .collect::<String>()
    });
    let words = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric()).map(String::from).collect::<Vec<_>>()
    };
    for (index, text) in texts.iter().enumerate() {
        let defined = ["\npub struct ", "\npub enum "]
            .into_iter()
            .flat_map(|keyword| text.split(keyword).skip(1));
        let defined: Vec<_> =
            defined.map(|rest| words(rest.lines().next().unwrap()).remove(0)).collect();
        for (layer, earlier) in layers.iter().zip(&texts).take(index) {
            let imports = earlier
                .split("\nuse ")
                .skip(1)
                .flat_map(|rest| words(rest.split(';').next().unwrap()));
            let backward: Vec<_> = imports.filter(|name| defined.contains(name)).collect();
            assert!(backward.is_empty(), "{layer} uses {backward:?} of {}", layers[index]);
        }
    }
}

#[test]
fn each_part_of_the_controller_uses_only_those_before_it() {
    let parts = ["history", "games", "archive", "club", "session", "transfer"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/controller");
    for (index, part) in parts.iter().enumerate() {
        for file in sources(&root.join(part)) {
            let text = fs::read_to_string(&file).unwrap();
            for later in &parts[index + 1..] {
                assert!(!text.contains(&format!("{later}::")), "{} uses {later}", file.display());
            }
            assert!(
                ["session", "transfer"].contains(part) || !text.contains("Session"),
                "{}",
                file.display()
            );
        }
    }
}

#[test]
fn each_part_of_the_ai_uses_only_those_before_it() {
    let orders = [
        ("", "belief weights situation agenda behaviours bots garrison planner"),
        ("behaviours", "attack care grenades kit psionics site stance shelter"),
        ("bots", "objective plan rescue travel stealth agendas"),
        ("garrison", "estimate plan patrol breach powers jobs boss doctrine"),
    ];
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ai");
    for (folder, order) in orders {
        let order: Vec<_> = order.split(' ').collect();
        let folder = root.join(folder);
        for file in sources(&folder).iter().filter(|&file| *file != folder.join("mod.rs")) {
            let first = file.strip_prefix(&folder).unwrap().iter().next().unwrap();
            let part = first.to_str().unwrap().trim_end_matches(".rs");
            let place = order.iter().position(|&listed| listed == part);
            let place = place.unwrap_or_else(|| panic!("{part} has no place in the order"));
            let imported = words_in_imports(file);
            for later in &order[place + 1..] {
                assert!(!imported.contains(&later.to_string()), "{} uses {later}", file.display());
            }
        }
    }
    for file in sources(&root.join("garrison")) {
        assert!(!words_in_imports(&file).contains(&"bots".into()), "{} uses bots", file.display());
    }
}

fn words_in_imports(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let imports = text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
    let words = imports.flat_map(|import| import.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(String::from).collect()
}
