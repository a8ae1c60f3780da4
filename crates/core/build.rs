//! Compiles the plugin protocol. protox does the parsing, so no `protoc` is needed.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../../proto");
    let files = protox::compile(["provider.proto", "controller.proto"], ["../../proto"])?;
    tonic_prost_build::configure()
        .build_client(false)
        .bytes(".tfplugin6.Schema")
        .bytes(".tfplugin6.NestedBlock")
        .compile_fds(files)?;
    Ok(())
}
