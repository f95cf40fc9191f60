//! A smoke test: an installed binary must serve every file of the site, and a game.

use std::{
    collections::BTreeMap,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;
use xshell::{Cmd, Shell, cmd};

/// The parts of `site/` that are for exporting and building.
const NOT_SERVED: [&str; 3] = ["standalone/", "bindings/", "stamp.txt"];

/// Contents, by paths with forward slashes.
type Files = BTreeMap<String, Vec<u8>>;

/// The files of `site/` that the server hands out.
pub struct Expected(Files);

impl Expected {
    pub fn of(repository: &Path) -> Result<Self> {
        let mut site = files_in(&repository.join("site"))?;
        site.retain(|path, _| !NOT_SERVED.iter().any(|start| path.starts_with(start)));
        for folder in ["crates/book/books", "crates/engine/weights"] {
            for (name, data) in files_in(&repository.join(folder))? {
                ensure!(site.values().any(|file| *file == data), "{name} is not in site/");
            }
        }
        Ok(Self(site))
    }

    /// Runs `program` in an empty folder, and gives the number of files compared.
    pub fn check(&self, sh: &Shell, program: &Path) -> Result<usize> {
        let empty = sh.create_temp_dir()?;
        let _inside = sh.push_dir(empty.path());
        let server = Server::start(sh, program)?;
        for (path, bytes) in &self.0 {
            ensure!(server.file(path)? == *bytes, "{path} is not served as it was built");
        }
        server.play().context("a game cannot be played")?;

        cmd!(sh, "{program} site export exported").run()?;
        for (path, bytes) in files_in(&empty.path().join("exported/assets"))? {
            ensure!(server.file(&format!("assets/{path}"))? == bytes, "{path} is exported only");
        }
        Ok(self.0.len())
    }
}

fn files_in(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    ensure!(!files.is_empty(), "{} is empty", folder.display());
    Ok(files)
}

/// A running `naname serve`, which is stopped when this is dropped.
struct Server<'a> {
    sh: &'a Shell,
    process: Child,
    url: String,
}

impl<'a> Server<'a> {
    fn start(sh: &'a Shell, program: &Path) -> Result<Self> {
        let serve = cmd!(sh, "{program} serve --listen 127.0.0.1:0 --database games.db --log warn");
        let process = Command::from(serve).stdout(Stdio::piped()).spawn()?;
        let (mut this, mut line) = (Self { sh, process, url: String::new() }, String::new());
        BufReader::new(this.process.stdout.take().context("no output")?).read_line(&mut line)?;
        this.url = line.split_whitespace().last().context("the server did not start")?.to_owned();
        Ok(this)
    }

    fn curl(&self, path: &str) -> Cmd<'a> {
        let url = &self.url;
        cmd!(self.sh, "curl --silent --max-time 30 --noproxy '*' {url}/{path}")
    }

    /// Asks for a file as a browser would: a page by its address, and a packed file by its encoding.
    fn file(&self, path: &str) -> Result<Vec<u8>> {
        let (path, encoding) = path.strip_suffix(".br").map_or((path, "identity"), |it| (it, "br"));
        let address = path.strip_suffix("/index.html").map_or(path.into(), |it| format!("{it}/"));
        let accepted = format!("Accept-Encoding: {encoding}");
        Ok(self.curl(&address).args(["--header", &accepted]).output()?.stdout)
    }

    fn play(&self) -> Result<()> {
        let post = |path: &str, token: &str, body: &str| -> Result<Value> {
            let seat = format!("Authorization: Bearer {token}");
            let curl = self.curl(path).args(["--fail", "--header", &seat, "--data", body]);
            Ok(serde_json::from_str(&curl.read()?)?)
        };
        let seat = post("api/games", "", r#"{"side": "black", "fen": "B:W18:B14"}"#)?;
        let (id, token) = seat["id"].as_str().zip(seat["token"].as_str()).context("no seat")?;
        post(&format!("api/games/{id}/join"), "", "{}")?;
        let end = post(&format!("api/games/{id}/moves"), token, r#"{"ply": 0, "move": "14x23"}"#)?;
        ensure!(end["status"] == "black", "the last piece was taken, and the game is {end}");
        // The heads differ, since a game's own address has its preview.
        let body = |path: &str| -> Result<String> {
            let page = String::from_utf8(self.file(path)?)?;
            Ok(page.split_once("</head>").context("a page has no head")?.1.to_owned())
        };
        ensure!(body(&format!("g/{id}"))? == body("en/game/index.html")?, "the game has no page");
        Ok(())
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
