use super::{Intended, swap};

const PORT: &str = "the Go provider also stores the server's default port, then plans to clear it";
const METHOD: &str = "the Go provider also stores the `tgt_generation_method` that Harness returns, \
                      then plans to clear it";

pub const INTENDED: &[Intended] = &[
    swap(
        "harness_platform_secret_sshkey",
        "kerberos-password",
        METHOD,
    ),
    swap("harness_platform_secret_winrm", "kerberos-password", METHOD),
    swap("harness_platform_secret_winrm", "kerberos-keytab", PORT),
    swap("harness_platform_secret_winrm", "resource", PORT),
];
