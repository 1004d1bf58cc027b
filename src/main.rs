fn main() -> std::process::ExitCode {
    tidewire::run()
}
