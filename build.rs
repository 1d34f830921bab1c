//! Tells cargo what it cannot see by itself.

fn main() {
    // Macros embed these.
    println!("cargo::rerun-if-changed=src/store/migrations");
    println!("cargo::rerun-if-changed=src/view/i18n");

    // Only an attribute can make a test show as ignored, so the switch is thrown at compile time.
    println!("cargo::rerun-if-env-changed=TEST_POSTGRES_URL");
    println!("cargo::rustc-check-cfg=cfg(test_postgres)");
    if std::env::var_os("TEST_POSTGRES_URL").is_some_and(|url| !url.is_empty()) {
        println!("cargo::rustc-cfg=test_postgres");
    }
}
