//! Starts the page. Everything that knows the browser lives in this binary.

#[cfg(target_arch = "wasm32")]
#[path = "former_platform/mod.rs"]
mod platform;
#[cfg(target_arch = "wasm32")]
#[path = "former_ui/mod.rs"]
mod ui;

/// Smaller and quicker than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| platform::page::show_crash(&panic.to_string())));
    if let Some(root) = platform::page::find("#app") {
        yew::Renderer::<ui::App>::with_root(root.into()).render();
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Trojhra runs in a browser. Start it with scripts/serve.");
    std::process::ExitCode::FAILURE
}
