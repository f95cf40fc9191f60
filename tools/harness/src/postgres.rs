use std::{
    env, fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

/// A PostgreSQL server with a folder of its own. Both go when this is dropped.
pub struct Postgres {
    folder: TempDir,
    programs: PathBuf,
    port: u16,
    server: Option<Child>,
}

impl Postgres {
    /// Creates a cluster and starts it, from `$POSTGRES_BIN`, Debian's place or the path.
    pub fn new() -> Result<Self> {
        let programs = programs().context(
            "PostgreSQL's initdb was not found. `cargo xtask test` installs it, \
             or POSTGRES_BIN may name its folder",
        )?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let mut this = Self { folder: TempDir::new()?, programs, port, server: None };
        #[cfg(unix)]
        if is_root(this.folder.path()) {
            std::os::unix::fs::chown(this.folder.path(), Some(NOBODY), Some(NOBODY))?;
        }
        let options = ["-U", "naname", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
        run(this.command("initdb").args(options))?;
        this.start()?;
        Ok(this)
    }

    /// What to give to `--database`.
    pub fn url(&self) -> String {
        format!("postgres://naname@127.0.0.1:{}/postgres", self.port)
    }

    /// The loopback port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Restarts the server with this certificate, to take only connections that use TLS.
    pub fn require_tls(&mut self, certificate: &Path, key: &Path) -> Result<()> {
        let data = self.folder.path().join("data");
        for (from, name) in [(certificate, "server.crt"), (key, "server.key")] {
            fs::copy(from, data.join(name))?;
            #[cfg(unix)]
            if is_root(self.folder.path()) {
                std::os::unix::fs::chown(data.join(name), Some(NOBODY), Some(NOBODY))?;
            }
        }
        self.sql("ALTER SYSTEM SET ssl = on")?;
        fs::write(data.join("pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n")?;
        self.crash()?;
        self.start()
    }

    /// Starts the server again, on the same port.
    pub fn start(&mut self) -> Result<()> {
        let log = self.folder.path().join("log");
        let mut command = self.command("postgres");
        command.args(["-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string()]);
        self.server = Some(command.stderr(fs::File::create(&log)?).spawn()?);
        for _ in 0..1200 {
            if self.command("pg_isready").args(["-d", &self.url()]).output()?.status.success() {
                return Ok(());
            }
            sleep(Duration::from_millis(50));
        }
        bail!("PostgreSQL did not start: {}", fs::read_to_string(log)?)
    }

    /// Stops the server without a checkpoint, as a crash would.
    pub fn crash(&mut self) -> Result<()> {
        if let Some(mut server) = self.server.take() {
            run(self.command("pg_ctl").args(["stop", "--mode=immediate", "--no-wait"]))?;
            server.wait()?;
        }
        Ok(())
    }

    /// Runs statements, and gives what they print.
    pub fn sql(&self, sql: &str) -> Result<String> {
        self.sql_in(&self.url(), sql)
    }

    /// Runs statements in another of its databases.
    pub fn sql_in(&self, url: &str, sql: &str) -> Result<String> {
        let options = ["-XAtq", "-v", "ON_ERROR_STOP=1", "-d", url, "-c", sql];
        run(self.command("psql").args(options))
    }

    /// The whole database, as statements.
    pub fn dump(&self) -> Result<String> {
        let options = ["--inserts", "--no-owner", "-d", &self.url()];
        let dump = run(self.command("pg_dump").args(options))?;
        let statements =
            dump.lines().filter(|line| !line.is_empty() && !line.starts_with(['-', '\\']));
        Ok(statements.flat_map(|line| [line, "\n"]).collect())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(self.folder.path()).stdin(Stdio::null());
        command.env("PGDATA", self.folder.path().join("data"));
        // PostgreSQL refuses to run as root.
        #[cfg(unix)]
        if is_root(self.folder.path()) {
            use std::os::unix::process::CommandExt;
            command.uid(NOBODY).gid(NOBODY).env("HOME", self.folder.path());
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.crash();
    }
}

#[cfg(unix)]
const NOBODY: u32 = 65534;

/// Told from the owner of a folder that this process made, and may since have given away.
#[cfg(unix)]
fn is_root(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    folder.metadata().is_ok_and(|folder| matches!(folder.uid(), 0 | NOBODY))
}

fn programs() -> Option<PathBuf> {
    let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    (env::var_os("POSTGRES_BIN").map(PathBuf::from).into_iter())
        .chain(debian.map(|version| version.path().join("bin")))
        .chain(env::split_paths(&path))
        .find(|folder| folder.join("initdb").exists())
}

fn run(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
