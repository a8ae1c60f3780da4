//! The platforms that a release holds, and what a binary for each must be.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use object::read::elf::{ElfFile, FileHeader, ProgramHeader};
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
    FreeBsd,
    Linux,
    Windows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arch {
    Amd64,
    Arm64,
    X86,
}

impl Platform {
    pub fn all() -> impl Iterator<Item = Self> {
        let systems = [Os::Darwin, Os::Linux, Os::Windows].into_iter();
        let usual = systems.flat_map(|os| [(os, Arch::Amd64), (os, Arch::Arm64)]);
        let rarer = [
            (Os::FreeBsd, Arch::Amd64),
            (Os::Linux, Arch::X86),
            (Os::Windows, Arch::X86),
        ];
        usual.chain(rarer).map(|(os, arch)| Self { os, arch })
    }

    pub fn host() -> Result<Self> {
        host_platform().parse()
    }

    /// What ends the name of a program.
    pub fn suffix(self) -> &'static str {
        if self.os == Os::Windows { ".exe" } else { "" }
    }

    /// The emulator's GraphQL library does not compile for a 32-bit processor.
    pub fn has_emulator(self) -> bool {
        self.arch != Arch::X86
    }

    /// Refuses a binary for another platform, and a Linux one that needs a dynamic loader, which
    /// differs between distributions.
    pub(super) fn check(self, binary: &[u8], allow_dynamic: bool) -> Result<()> {
        let file = object::File::parse(binary).context("it is not a program")?;
        let format = match self.os {
            Os::Darwin => BinaryFormat::MachO,
            Os::FreeBsd | Os::Linux => BinaryFormat::Elf,
            Os::Windows => BinaryFormat::Pe,
        };
        let architecture = match self.arch {
            Arch::Amd64 => Architecture::X86_64,
            Arch::Arm64 => Architecture::Aarch64,
            Arch::X86 => Architecture::I386,
        };
        let found = (file.format(), file.architecture());
        ensure!(found == (format, architecture), "it is {found:?}");
        let is_dynamic = match &file {
            object::File::Elf32(file) => names_a_loader(file),
            object::File::Elf64(file) => names_a_loader(file),
            _ => false,
        };
        ensure!(
            allow_dynamic || self.os != Os::Linux || !is_dynamic,
            "it is not static"
        );
        Ok(())
    }
}

fn names_a_loader<Elf: FileHeader>(file: &ElfFile<'_, Elf>) -> bool {
    let mut headers = file.elf_program_headers().iter();
    headers.any(|header| header.p_type(file.endian()) == elf::PT_INTERP)
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arch = match self.arch {
            Arch::Amd64 => "amd64",
            Arch::Arm64 => "arm64",
            Arch::X86 => "386",
        };
        write!(f, "{}_{arch}", format!("{:?}", self.os).to_lowercase())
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
