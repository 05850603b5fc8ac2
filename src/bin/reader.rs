//! Opens files in a worker, so that neither a long read nor a crash reaches the page.

#[cfg(target_arch = "wasm32")]
fn main() {
    trojhra::platform::worker::serve();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("The reader runs in a browser. Start Trojhra with scripts/serve.");
    std::process::ExitCode::FAILURE
}
