//! Bundles `levels/*.txt` and `levels/tasks/*.txt`, so that adding one needs no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    bundle("levels", "levels.rs")?;
    bundle("levels/tasks", "tasks.rs")
}

fn bundle(folder: &str, output: &str) -> io::Result<()> {
    let mut entries = Vec::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if let Some(name) = path.file_stem()
            && path.extension().is_some_and(|extension| extension == "txt")
        {
            entries.push(format!("({name:?}, &{:?})", fs::read(&path)?));
        }
    }
    entries.sort();
    let out_dir = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(
        Path::new(&out_dir).join(output),
        format!("&[{}]", entries.join(",")),
    )
}
