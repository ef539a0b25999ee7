/// Serenity makes hundreds of small allocations to parse an event. This allocator is faster at those than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    make24::main()
}
