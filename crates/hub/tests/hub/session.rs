use std::{
    io::{self, BufReader, PipeReader, PipeWriter, Write},
    thread::{self, JoinHandle},
};

use naname_hub::unstable::*;
use naname_rules::{Game, Position, Variant};

struct Client {
    input: PipeWriter,
    output: BufReader<PipeReader>,
    session: JoinHandle<io::Result<()>>,
}

impl Client {
    fn new() -> Self {
        let ((commands, input), (output, answers)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let session = thread::spawn(|| naname_hub::run(commands, answers));
        Self { input, output: BufReader::new(output), session }
    }

    fn at(variant: Variant, fen: &str) -> Self {
        let mut client = Self::new();
        client.send(&format!("set-param name=variant value={}", variant_name(variant)));
        client.send(&format!("pos pos={}", text(variant, fen)));
        client
    }

    fn send(&mut self, lines: &str) {
        writeln!(self.input, "{lines}").unwrap();
    }

    fn read(&mut self) -> Message {
        Message::read(&mut self.output).unwrap().unwrap()
    }

    /// The next line that is not `info`.
    fn ask(&mut self, lines: &str) -> Message {
        self.send(lines);
        std::iter::repeat_with(|| self.read()).find(|line| line.command() != "info").unwrap()
    }

    /// The last `info`, and `done`.
    fn think(&mut self, lines: &str) -> (Message, Message) {
        self.send(lines);
        let mut info = self.read();
        loop {
            assert_eq!(info.command(), "info");
            match self.read() {
                done if done.command() == "done" => return (info, done),
                next => info = next,
            }
        }
    }
}

fn text(variant: Variant, fen: &str) -> String {
    position_text(&Position::from_fen(variant, fen).unwrap())
}

fn number(line: &Message, name: &str) -> f64 {
    line.get(name).unwrap().parse().unwrap()
}

#[test]
fn the_engine_introduces_itself() {
    let mut client = Client::new();
    assert_eq!(client.ask("hub").get("name"), Some("Naname"));
    let lines = std::iter::repeat_with(|| client.read().to_string());
    let params: Vec<_> = lines.take_while(|line| line != "wait").collect();
    assert_eq!(
        params[..3],
        [
            "param name=variant value=normal type=enum \
             values=\"normal english russian brazilian pool italian spanish czech\"",
            "param name=threads value=1 type=int min=1 max=256",
            "param name=table-size value=16 type=int min=1 max=16384",
        ]
    );
    let setup = "set-param name=threads value=2\nset-param name=table-size value=1\ninit";
    assert_eq!(client.ask(setup).to_string(), "ready");
    assert!(client.ask("level depth=6\ngo think").get("ponder").is_some());
}

#[test]
fn it_plays_a_whole_game_of_each_variant() {
    let mut client = Client::new();
    for &variant in Variant::ALL {
        client.send(&format!("set-param name=variant value={}\nnew-game", variant_name(variant)));
        let mut game = Game::new(Position::start(variant));
        while game.outcome().is_none() {
            let moves = line_text(variant, game.history().map(|(_, mv)| mv));
            let done = client.ask(&format!("pos moves=\"{moves}\"\nlevel nodes=300\ngo think"));
            game.play(parse_move(game.position(), done.get("move").unwrap()).unwrap()).unwrap();
            assert!(done.get("ponder").is_none_or(|mv| parse_move(game.position(), mv).is_ok()));
        }
    }
}

#[test]
fn squares_have_each_variants_own_numbers() {
    let mut client = Client::new();
    for (variant, pieces, only_move) in [
        ("pool", [(10, 'b'), (6, 'w')], "6x15x10"),
        ("italian", [(27, 'b'), (31, 'w')], "31x22x27"),
        ("spanish", [(14, 'b'), (10, 'w')], "10x19x14"),
        ("czech", [(18, 'b'), (22, 'w')], "22x15x18"),
    ] {
        let mut position: Vec<char> = format!("W{}", "e".repeat(32)).chars().collect();
        pieces.into_iter().for_each(|(number, piece)| position[number] = piece);
        let position = String::from_iter(position);
        client.send(&format!("set-param name=variant value={variant}\npos pos={position}"));
        assert_eq!(client.ask("level depth=1\ngo think").get("move"), Some(only_move), "{variant}");
    }
}

#[test]
fn limits_accumulate_until_a_search_and_then_persist_until_replaced() {
    let mut client = Client::new();
    let mut depth = |lines| number(&client.think(lines).0, "depth");
    assert_eq!(depth("level depth=3\nlevel move-time=1000\ngo think"), 3.0);
    assert_eq!(depth("level colour=blue\ngo think"), 3.0);
    assert!(depth("level nodes=20000\ngo analyze") > 3.0);
    assert_eq!(depth("level depth=0\ngo think"), 1.0);
}

#[test]
fn any_clock_gets_a_move() {
    let mut client = Client::new();
    for level in [
        "move-time=0.01",
        "move-time=-1",
        "time=0.2",
        "time=-0.05 inc=0.1",
        "time=-5",
        "time=0.1 moves=0",
        "time=0.02 moves=1",
        "time=1e308 inc=1e308 move-time=1e308 depth=2",
    ] {
        assert!(client.ask(&format!("level {level}\ngo think")).get("move").is_some(), "{level}");
    }
    let forced = client.ask("pos moves=\"32-28 19-23\"\nlevel move-time=100000\ngo think");
    assert_eq!(forced.get("move"), Some("28x19x23"));
}

#[test]
fn commands_are_handled_during_a_search() {
    let mut client = Client::new();
    for start in ["level infinite\ngo analyze", "level move-time=100000\ngo think", "go ponder"] {
        assert_eq!(client.ask(&format!("{start}\nnonsense\nping")).command(), "pong");
        assert!(client.ask("stop\nping").get("move").is_some());
        assert_eq!(client.read().command(), "pong");
    }
    assert_eq!(client.ask("stop\nponder-hit\nping").command(), "pong");
    // One stop ends the search that runs and the one that waits.
    assert!(client.ask("go think\npos moves=32-28\ngo think\nstop").get("move").is_some());
    assert!(client.ask("").get("move").is_some());
}

#[test]
fn pondering_waits_for_the_hit_even_with_nothing_left_to_find() {
    for fen in ["W:W18:B14", "B:W21-32:B1-12"] {
        let mut client = Client::at(Variant::English, fen);
        client.send("level depth=1\ngo ponder");
        // A correct engine prints nothing when its pondering runs out, so there is no event to wait
        // for. The pauses give a wrong one time to answer `done`.
        for _ in 0..20 {
            thread::sleep(std::time::Duration::from_millis(2));
            assert_eq!(client.ask("ping").command(), "pong");
        }
        assert!(client.ask("ponder-hit").get("move").is_some());
    }
}

#[test]
fn a_forced_result_scores_past_ninety() {
    let (info, done) = Client::at(Variant::English, "W:W18:B14").think("level depth=9\ngo think");
    assert_eq!(
        (info.get("score"), done.to_string().as_str()),
        (Some("99.99"), "done move=18x9x14")
    );
    let mut lost = Client::at(Variant::English, "B:WK14:B5");
    assert_eq!(lost.think("level depth=9\ngo think").0.get("score"), Some("-99.98"));
    assert_eq!(Client::at(Variant::English, "B:W18:B").ask("go think").to_string(), "done");
}

#[test]
fn the_history_lets_a_lost_side_repeat() {
    let fen = "B:WK29,K30,K31,K32:BK1";
    let mut client = Client::at(Variant::English, fen);
    assert!(number(&client.think("level depth=4\ngo think").0, "score") < -1.0);
    let (start, moves) = (text(Variant::English, fen), "1-5 32-28 5-1 28-32");
    let (info, done) =
        client.think(&format!("new-game\npos pos={start} moves=\"{moves}\"\ngo think"));
    assert_eq!((info.get("score"), done.get("move")), (Some("0.00"), Some("1-5")));
}

#[test]
fn the_evaluation_can_be_chosen() {
    let mut client = Client::at(Variant::English, "W:W21-32:B1-11");
    let scores = ["material", "built-in", "learned"].map(|name| {
        client.send(&format!("set-param name=evaluation value={name}"));
        number(&client.think("level depth=2\ngo think").0, "score")
    });
    assert_eq!(scores[0], 1.0);
    assert!(scores[1] != scores[0] && scores[2] != scores[1], "{scores:?}");
}

#[test]
fn bad_input_is_answered_and_the_engine_goes_on() {
    let mut client = Client::new();
    client.input.write_all(b"\n\xff\xfe\0\nuci\n= \"\nset-param name=book value=true\n").unwrap();
    assert_eq!(client.ask("ping extra=1").command(), "pong");
    for (line, reason) in [
        ("set-param name=variant value=frisian", "variant is one of normal, english"),
        ("set-param name=threads value=0", "from 1 to 256"),
        ("set-param name=table-size value=99999999999999999999", "from 1 to 16384"),
        ("set-param name=tables-memory value=7", "from 8 to 16384"),
        ("set-param name=threads", "needs a name and a value"),
        ("set-param name=weights value=Cargo.toml", "Cargo.toml: this is not a Naname weight"),
        ("set-param name=weights value=absent.weights", "absent.weights: "),
        ("level depth=-1", "depth"),
        ("level time=NaN", "time"),
        ("pos pos=Wbbww", "50 squares"),
        (&format!("pos pos=W{}", "é".repeat(25)), "50 squares"),
        (&format!("pos pos=Ww{}", "e".repeat(49)), "crowning row"),
        ("pos moves=\"32-28 19-23 31-27\"", "31-27 is not a legal move"),
        (&"pos ".repeat(300_000), "too long"),
    ] {
        let error = client.ask(line);
        assert_eq!(error.command(), "error");
        assert!(error.get("message").unwrap().contains(reason), "{error}");
    }
    assert_eq!(client.ask("go think").command(), "error");
    assert_eq!(client.read().to_string(), "done");
    client.send("set-param name=variant value=normal\nset-param name=weights value=none");
    assert!(client.ask("pos\nlevel depth=2\ngo think").get("move").is_some());
}

#[test]
fn a_refused_parameter_blocks_searches_until_it_is_set_again() {
    for (name, refused, known) in [
        ("variant", "value=frisian", "normal"),
        ("variant", "", "english"),
        ("evaluation", "value=neural", "built-in"),
        ("weights", "value=absent.weights", "none"),
        ("tables", "value=absent-folder", "none"),
    ] {
        let mut client = Client::new();
        assert_eq!(client.ask(&format!("set-param name={name} {refused}")).command(), "error");
        for go in ["go think", "new-game\npos\nset-param name=threads value=1\ngo ponder"] {
            let error = client.ask(&format!("level depth=2\n{go}"));
            assert!(error.get("message").unwrap().starts_with(&format!("set {name} ")), "{error}");
            assert_eq!(client.read().to_string(), "done");
        }
        client.send(&format!("set-param name={name} value={known}"));
        assert!(client.ask("go think").get("move").is_some());
    }
}

#[test]
fn twenty_kings_a_side_get_a_move() {
    let mut client = Client::new();
    let position = format!("W{}{}{}", "B".repeat(20), "e".repeat(10), "W".repeat(20));
    let done = client.ask(&format!("pos pos={position}\nlevel move-time=0.05\ngo think"));
    assert!(done.get("move").is_some());
}

#[test]
fn quitting_or_closing_the_input_ends_any_search() {
    for search in ["level infinite\ngo analyze", "level move-time=100000\ngo think", "go ponder"] {
        let mut client = Client::new();
        assert!(client.ask(&format!("{search}\nquit")).get("move").is_some());
        client.session.join().unwrap().unwrap();

        let mut client = Client::new();
        client.send(search);
        drop(client.input);
        client.session.join().unwrap().unwrap();
    }
}

#[test]
fn a_client_that_stops_reading_ends_the_session() {
    let Client { mut input, output, session } = Client::new();
    drop(output);
    writeln!(input, "level infinite\ngo analyze").unwrap();
    assert_eq!(session.join().unwrap().unwrap_err().kind(), io::ErrorKind::BrokenPipe);
}

#[test]
fn the_book_is_used_only_when_asked_for_and_never_in_analysis() {
    let mut client = Client::new();
    let searches = |client: &mut Client, lines: &str| client.think(lines).0.get("nodes").is_some();
    assert!(searches(&mut client, "level depth=3\ngo think"));
    assert!(!searches(&mut client, "set-param name=book value=true\ngo think"));
    let moves: std::collections::HashSet<String> =
        (0..60).map(|_| client.ask("go think").get("move").unwrap().to_owned()).collect();
    assert!(moves.len() > 1, "{moves:?}");
    assert!(searches(&mut client, "go analyze"));
    let ending = text(Variant::International, "W:W31,32:B1,2");
    assert!(searches(&mut client, &format!("pos pos={ending}\ngo think")));

    let refusal = client.ask("set-param name=book value=yes");
    assert_eq!(refusal.get("message"), Some("book is true or false"));
    let refusal = client.ask("set-param name=book-file value=Cargo.toml");
    assert_eq!(refusal.get("message"), Some("Cargo.toml: this is not a Naname opening book"));
}
