//! Naname's engine for the tests. With the argument `illegal`, `crash` or `hang`, it misbehaves in
//! that way whenever it should send a move.

use std::io::{self, Write};

struct Faulty(Option<String>);

impl Write for Faulty {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let written = match self.0.as_deref().filter(|_| line.starts_with(b"done")) {
            Some("illegal") => b"done move=1-1\n",
            Some("crash") => std::process::exit(1),
            Some("hang") => loop {
                std::thread::park();
            },
            _ => line,
        };
        io::stdout().write_all(written).map(|()| line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

fn main() -> io::Result<()> {
    naname_hub::run(io::stdin(), Faulty(std::env::args().nth(1)))
}
