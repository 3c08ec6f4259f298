//! Writes the scene's types, which wasm-bindgen adds to this module's own.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = std::env::var_os("OUT_DIR").expect("Cargo sets this");
    std::fs::write(std::path::Path::new(&folder).join("scene.d.ts"), scene::typescript())
}
