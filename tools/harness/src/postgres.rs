use std::{
    env, fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{Mutex, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

const START_TIMEOUT: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Each path under a folder, parents first, with its contents if it is a file.
type FileTree = Vec<(PathBuf, Option<Vec<u8>>)>;

/// A PostgreSQL server in a temporary folder. Dropping this stops it and deletes the folder.
pub struct Postgres {
    folder: TempDir,
    programs: PathBuf,
    port: u16,
    server: Option<Child>,
}

impl Postgres {
    /// Creates a cluster and starts it. The programs come from `$POSTGRES_BIN`, Debian's folder for
    /// them, or the `PATH`.
    pub fn new() -> Result<Self> {
        let programs = programs().context(
            "PostgreSQL's initdb was not found. `cargo xtask test` installs it, \
             or POSTGRES_BIN may name its folder",
        )?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let mut this = Self { folder: TempDir::new()?, programs, port, server: None };
        this.give_to_postgres(this.folder.path())?;
        this.create_cluster()?;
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
            self.give_to_postgres(&data.join(name))?;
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
        let deadline = Instant::now() + START_TIMEOUT;
        while !self.command("pg_isready").args(["-d", &self.url()]).output()?.status.success() {
            ensure!(
                Instant::now() < deadline,
                "PostgreSQL did not start: {}",
                fs::read_to_string(log)?
            );
            sleep(POLL_INTERVAL);
        }
        Ok(())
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

    /// `initdb` costs more than most tests do, so it runs once in a process and later clusters are
    /// copies. The original is kept in memory, because nothing would delete a static folder.
    fn create_cluster(&self) -> Result<()> {
        static TEMPLATE: Mutex<FileTree> = Mutex::new(Vec::new());
        let mut template = TEMPLATE.lock().unwrap_or_else(PoisonError::into_inner);
        if template.is_empty() {
            let options = ["-U", "naname", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
            run(self.command("initdb").args(options))?;
            *template = read_tree(self.folder.path(), "data".as_ref())?;
            return Ok(());
        }
        let mut folders = fs::DirBuilder::new();
        // PostgreSQL refuses a data folder that others can read.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        for (path, contents) in &*template {
            let path = self.folder.path().join(path);
            match contents {
                Some(contents) => fs::write(&path, contents)?,
                None => folders.create(&path)?,
            }
            self.give_to_postgres(&path)?;
        }
        Ok(())
    }

    /// Makes the user that PostgreSQL runs as the owner of `path`.
    fn give_to_postgres(&self, path: &Path) -> Result<()> {
        #[cfg(unix)]
        if is_root(self.folder.path()) {
            std::os::unix::fs::chown(path, Some(NOBODY), Some(NOBODY))?;
        }
        Ok(())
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

/// Whether this process is root, judging by the owner of a folder that it created and may have
/// given to `nobody`.
#[cfg(unix)]
fn is_root(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    folder.metadata().is_ok_and(|folder| matches!(folder.uid(), 0 | NOBODY))
}

fn read_tree(root: &Path, path: &Path) -> Result<FileTree> {
    if root.join(path).is_file() {
        return Ok(vec![(path.to_owned(), Some(fs::read(root.join(path))?))]);
    }
    let mut tree = vec![(path.to_owned(), None)];
    for entry in fs::read_dir(root.join(path))? {
        tree.extend(read_tree(root, &path.join(entry?.file_name()))?);
    }
    Ok(tree)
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
