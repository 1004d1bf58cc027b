//! Gives the Windows program its icon and its manifest, and makes the Linux one smaller.

use std::error::Error;
use std::path::Path;
use std::process::Command;

/// This system's, if it has one.
fn glibc_version() -> Option<(u32, u32)> {
    let told =
        String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = told.trim().strip_prefix("glibc ")?.split('.').map(|it| it.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (picture, manifest) = ("assets/ui/icon.png", "packaging/tidewire.manifest");
    println!("cargo::rerun-if-changed={picture}\ncargo::rerun-if-changed={manifest}");
    // Unpacked, the relocations are 7 MB that stay in memory. An older glibc cannot read packed ones.
    if std::env::var("HOST")? == std::env::var("TARGET")? && glibc_version() >= Some((2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    // An icon file that holds one PNG of 256 pixels is this header, its length, its offset and itself.
    let (header, png) = ([0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0], std::fs::read(picture)?);
    let icon = Path::new(&std::env::var("OUT_DIR")?).join("tidewire.ico");
    std::fs::write(
        &icon,
        [&header[..], &(png.len() as u32).to_le_bytes(), &22_u32.to_le_bytes(), &png].concat(),
    )?;
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(&icon.to_string_lossy()).set_manifest_file(manifest);
    Ok(resources.set("ProductName", "Tidewire").set("FileDescription", "Tidewire").compile()?)
}
