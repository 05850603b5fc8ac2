//! Imports run one way.
//! A name counts against the file that defines it, not the one that passes it on.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::Visit;

type Module = Vec<String>;
type Graph = BTreeMap<Module, BTreeSet<Module>>;

#[derive(Default)]
struct Source {
    /// Every path that is imported or named.
    paths: Vec<Vec<String>>,
    /// The paths after `pub use`.
    passed_on: Vec<Vec<String>>,
    /// How many of its `let`s put values into a tuple only to take them out again.
    packed_lets: usize,
}

fn flatten(tree: &syn::UseTree, prefix: &[String]) -> Vec<Vec<String>> {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        syn::UseTree::Name(syn::UseName { ident })
        | syn::UseTree::Rename(syn::UseRename { ident, .. }) => vec![with(ident)],
        syn::UseTree::Glob(_) => vec![prefix.into()],
        syn::UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|tree| flatten(tree, prefix))
            .collect(),
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_private = matches!(item.vis, syn::Visibility::Inherited);
        if is_private {
            &mut self.paths
        } else {
            &mut self.passed_on
        }
        .extend(flatten(&item.tree, &[]));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(
            path.segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect(),
        );
        syn::visit::visit_path(self, path);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let value = local.init.as_ref().map(|init| &*init.expr);
        let is_packed = matches!(
            (&local.pat, value),
            (syn::Pat::Tuple(_), Some(syn::Expr::Tuple(_)))
        );
        self.packed_lets += usize::from(is_packed);
        syn::visit::visit_local(self, local);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn read_folder(folder: &Path, module: &[String], sources: &mut BTreeMap<Module, Source>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let inner = if ["mod", "lib"].contains(&name.as_str()) {
            module.into()
        } else {
            [module, &[name]].concat()
        };
        if path.is_dir() {
            read_folder(&path, &inner, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources
                .entry(inner)
                .or_default()
                .visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
        }
    }
}

/// The file that defines what a path names. `None` for another crate's.
fn resolve(sources: &BTreeMap<Module, Source>, from: &Module, path: &[String]) -> Option<Module> {
    let mut module = from.clone();
    let mut is_inside = false;
    for name in path {
        let inner = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            _ if sources.contains_key(&inner) => module = inner,
            _ if !is_inside => return None,
            _ => {
                let passed_on = sources[&module]
                    .passed_on
                    .iter()
                    .find(|path| path.last() == Some(name));
                return passed_on
                    .map_or(Some(module.clone()), |path| resolve(sources, &module, path));
            }
        }
        is_inside = true;
    }
    Some(module)
}

fn sources() -> BTreeMap<Module, Source> {
    let mut sources = BTreeMap::new();
    read_folder(Path::new("src"), &[], &mut sources);
    sources
}

fn imports() -> Graph {
    let sources = sources();
    let of = |(module, source): (&Module, &Source)| {
        let targets = source
            .paths
            .iter()
            .filter_map(|path| resolve(&sources, module, path));
        (
            module.clone(),
            targets.filter(|target| target != module).collect(),
        )
    };
    sources.iter().map(of).collect()
}

/// What is left once everything that imports nothing, or that nothing imports, is taken away.
fn circles(mut graph: Graph) -> Vec<String> {
    loop {
        let before = graph.clone();
        graph.retain(|module, targets| {
            targets.iter().any(|target| before.contains_key(target))
                && before.values().any(|targets| targets.contains(module))
        });
        if graph.len() == before.len() {
            return graph.keys().map(|module| module.join("/")).collect();
        }
    }
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let files = imports();
    let mut siblings = Graph::new();
    for (from, to) in files
        .iter()
        .flat_map(|(from, targets)| targets.iter().map(move |to| (from, to)))
    {
        if let Some(parting) = from.iter().zip(to).position(|(one, other)| one != other) {
            siblings
                .entry(from[..=parting].into())
                .or_default()
                .insert(to[..=parting].into());
        }
    }
    assert!(siblings[&vec!["library".into()]].contains(&vec!["engine".into()]));
    assert_eq!([circles(files), circles(siblings)], [[""; 0]; 2]);
}

#[test]
fn the_search_for_circles_finds_one() {
    let link = |(from, to): (&str, &str)| (vec![from.into()], [vec![to.into()]].into());
    assert_eq!(
        circles([("a", "b"), ("b", "c"), ("c", "b")].map(link).into()),
        ["b", "c"]
    );
}

#[test]
fn games_never_import_each_other_and_only_the_page_knows_the_browser() {
    for (from, targets) in imports()
        .iter()
        .filter(|(from, _)| from.len() > 1 && from[0] == "games")
    {
        assert!(
            targets
                .iter()
                .all(|to| to[0] != "games" || to[1] == from[1]),
            "{from:?}"
        );
    }
    let browser = ["yew", "web_sys", "js_sys", "gloo", "wasm_bindgen", "idb"];
    for (module, source) in sources() {
        let knows = source.paths.iter().any(|path| {
            path.first()
                .is_some_and(|name| browser.contains(&name.as_str()))
        });
        assert!(
            !knows || ["ui", "platform"].contains(&module[0].as_str()),
            "{module:?}"
        );
    }
}

#[test]
fn imports_run_down_the_table_in_the_manual() {
    let rows = include_str!("../../docs/architecture.md")
        .lines()
        .filter_map(|line| line.strip_prefix("| `src/")?.split_once("/`"));
    let layers: Vec<Vec<&str>> = rows
        .map(|(folder, _)| folder.split('/').collect())
        .collect();
    let row = |module: &Module| {
        (0..layers.len())
            .filter(|&row| module.iter().take(layers[row].len()).eq(&layers[row]))
            .max_by_key(|&row| layers[row].len())
    };
    assert_eq!(layers.len(), 15);
    for (from, targets) in imports().iter().filter(|(from, _)| row(from).is_some()) {
        assert!(
            targets
                .iter()
                .filter_map(row)
                .all(|to| Some(to) >= row(from)),
            "{from:?} {targets:?}"
        );
    }
}

#[test]
fn a_let_binds_one_value() {
    let mut packed = Source::default();
    packed.visit_file(&syn::parse_file("fn f() { let (a, b) = (1, 2); }").unwrap());
    assert_eq!(packed.packed_lets, 1);

    let mut sources = sources();
    read_folder(Path::new("tests/native"), &["tests".into()], &mut sources);
    sources.retain(|_, source| source.packed_lets > 0);
    assert!(sources.is_empty(), "{:?}", sources.keys());
}
