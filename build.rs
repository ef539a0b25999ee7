//! These folders are compiled in, and cargo would not notice a new file in them.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
