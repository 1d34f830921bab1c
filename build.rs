//! Tells cargo what it cannot see by itself.

fn main() {
    // Macros embed these.
    println!("cargo::rerun-if-changed=src/store/migrations");
    println!("cargo::rerun-if-changed=src/i18n");

    // Only an attribute can make a test show as ignored, so the switch is thrown at compile time.
    for (variable, switch) in [("TEST_POSTGRES_URL", "test_postgres"), ("TEST_PGBOUNCER_URL", "test_pgbouncer")] {
        println!("cargo::rerun-if-env-changed={variable}");
        println!("cargo::rustc-check-cfg=cfg({switch})");
        if std::env::var_os(variable).is_some_and(|url| !url.is_empty()) {
            println!("cargo::rustc-cfg={switch}");
        }
    }
}
