//! The platforms that a release holds, and what a binary for each must be.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use object::read::elf::ProgramHeader;
use object::{Architecture, BinaryFormat, Object, elf};
use provider_command::host_platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    pub os: Os,
    pub arch: Arch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    Darwin,
    Linux,
    Windows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arch {
    Amd64,
    Arm64,
}

impl Platform {
    pub fn all() -> impl Iterator<Item = Self> {
        let systems = [Os::Darwin, Os::Linux, Os::Windows].into_iter();
        systems.flat_map(|os| [Arch::Amd64, Arch::Arm64].map(|arch| Self { os, arch }))
    }

    pub fn host() -> Result<Self> {
        host_platform().parse()
    }

    /// What ends the name of a program.
    pub fn suffix(self) -> &'static str {
        if self.os == Os::Windows { ".exe" } else { "" }
    }

    /// Refuses a binary for another platform, and a Linux one that needs a dynamic loader, which
    /// differs between distributions.
    pub(super) fn check(self, binary: &[u8], allow_dynamic: bool) -> Result<()> {
        let file = object::File::parse(binary).context("it is not a program")?;
        let format = match self.os {
            Os::Darwin => BinaryFormat::MachO,
            Os::Linux => BinaryFormat::Elf,
            Os::Windows => BinaryFormat::Pe,
        };
        let architecture = match self.arch {
            Arch::Amd64 => Architecture::X86_64,
            Arch::Arm64 => Architecture::Aarch64,
        };
        let found = (file.format(), file.architecture());
        ensure!(found == (format, architecture), "it is {found:?}");
        if let object::File::Elf64(file) = &file {
            let mut headers = file.elf_program_headers().iter();
            let is_dynamic = headers.any(|header| header.p_type(file.endian()) == elf::PT_INTERP);
            ensure!(allow_dynamic || !is_dynamic, "it is not static");
        }
        Ok(())
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{:?}_{:?}", self.os, self.arch).to_lowercase())
    }
}

impl FromStr for Platform {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        if name == "host" {
            return Self::host();
        }
        let found = Self::all().find(|platform| platform.to_string() == name);
        found.with_context(|| {
            let known: Vec<_> = Self::all().map(|platform| platform.to_string()).collect();
            format!("`{name}` is not one of {}", known.join(", "))
        })
    }
}
