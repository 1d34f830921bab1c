//! Rebuilds when a file that macros embed has changed, which cargo cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=src/store/migrations");
    println!("cargo::rerun-if-changed=src/view/i18n");
}
