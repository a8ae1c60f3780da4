//! Building the providers and the emulator for each platform.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::Shell;

use super::{Arch, EMULATOR, Options, Os, Platform};
use crate::Project;

/// Builds into a folder that `--binaries` can take.
pub fn all(project: &Project, options: &Options) -> Result<PathBuf> {
    let shell = Shell::new()?;
    shell.change_dir(&project.root);
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let (host, binaries) = (Platform::host()?, project.target.join("binaries"));
    for platform in options.platforms() {
        let (verb, target) = recipe(platform, host, options.dynamic);
        let programs = project.products.iter().map(|product| product.program());
        let programs = programs.chain(platform.has_emulator().then(|| EMULATOR.to_owned()));
        // Naming the packages leaves out the features that the test kit turns on. A dev build
        // keeps them, so that it reuses what the tests have built.
        let packages = programs.clone().filter(|_| options.profile != "dev");
        (shell.cmd(&cargo))
            .args([verb, "--locked", "--profile", options.profile.as_str()])
            .args(target.iter().map(|target| format!("--target={target}")))
            .args(packages.map(|package| format!("--package={package}")))
            .args(programs.clone().map(|program| format!("--bin={program}")))
            .run()
            .with_context(|| format!("cannot build for {platform}: see docs/releasing.md"))?;

        let profile = match options.profile.as_str() {
            "dev" => "debug",
            other => other,
        };
        let built = project.target.join(target.unwrap_or_default());
        let folder = shell.create_dir(binaries.join(platform.to_string()))?;
        for program in programs.map(|program| program + platform.suffix()) {
            shell.copy_file(built.join(profile).join(program), &folder)?;
        }
    }
    Ok(binaries)
}

/// Cargo's subcommand and target. What the host's own linker cannot make is left to Zig's.
fn recipe(platform: Platform, host: Platform, dynamic: bool) -> (&'static str, Option<String>) {
    let is_native = platform.os == host.os && (platform.os != Os::Linux || platform == host);
    let system = match (platform.os, platform.arch) {
        (Os::Linux, _) if is_native && dynamic => return ("build", None),
        (Os::Linux, _) => "unknown-linux-musl",
        (Os::Darwin, _) => "apple-darwin",
        (Os::FreeBsd, _) => "unknown-freebsd",
        (Os::Windows, _) if is_native => "pc-windows-msvc",
        (Os::Windows, Arch::Arm64) => "pc-windows-gnullvm",
        (Os::Windows, _) => "pc-windows-gnu",
    };
    let processor = match platform.arch {
        Arch::Amd64 => "x86_64",
        Arch::Arm64 => "aarch64",
        Arch::X86 => "i686",
    };
    let verb = if is_native { "build" } else { "zigbuild" };
    (verb, Some(format!("{processor}-{system}")))
}
