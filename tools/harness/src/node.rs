use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, ExitStatus, Stdio},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::client::Client;

/// A server in a process of its own, which is killed when this is dropped.
pub struct Node {
    process: Child,
    address: SocketAddr,
    log: NamedTempFile,
}

impl Node {
    /// Starts `naname serve` on a free port.
    pub fn serve(program: impl AsRef<OsStr>, database: &str, flags: &[&str]) -> Result<Self> {
        let mut command = Command::new(program);
        Self::spawn(
            command.args(["serve", "--listen", "127.0.0.1:0", "--database", database]).args(flags),
        )
    }

    /// Starts a program that prints `http://ADDR` once it listens.
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let log = NamedTempFile::new()?;
        let process = command.stdout(Stdio::piped()).stderr(log.reopen()?).spawn();
        let process = process.with_context(|| format!("cannot run {command:?}"))?;
        let mut this = Self { process, address: ([127, 0, 0, 1], 0).into(), log };
        let mut line = String::new();
        BufReader::new(this.process.stdout.take().context("no output")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").with_context(|| this.log())?;
        this.address = address.trim().parse()?;
        Ok(this)
    }

    /// A client of this server.
    pub fn client(&self) -> Client {
        Client::new(self.address)
    }

    /// The process's id.
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// What it has written to standard error.
    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap_or_default()
    }

    /// Sends a signal, such as `TERM` or `STOP`.
    pub fn signal(&self, name: &str) -> Result<()> {
        let kill = format!("kill -{name} {}", self.id());
        ensure!(Command::new("sh").args(["-c", &kill]).status()?.success(), "{kill} failed");
        Ok(())
    }

    /// Waits for it to exit.
    pub fn wait(&mut self) -> Result<ExitStatus> {
        Ok(self.process.wait()?)
    }

    /// Kills the process with SIGKILL.
    pub fn kill(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
    }
}
