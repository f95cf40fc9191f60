use naname_harness::{Client, Response};
use serde_json::{Value, json};

use crate::support::*;

/// An English tournament, and its players' tokens in the order in which they joined.
#[derive(Clone)]
pub struct TestTournament {
    pub id: String,
    pub organiser: String,
    pub tokens: Vec<String>,
}

impl TestTournament {
    pub async fn new(client: &Client, mut settings: Value, players: usize) -> Self {
        settings["name"] = json!("Club night");
        let created = client.post("/api/tournaments", settings).await.unwrap();
        assert_eq!(created.status, 201, "{}", created.text);
        let (id, organiser) = (text(&created.json["id"]), text(&created.json["token"]));
        let mut tournament = Self { id, organiser, tokens: Vec::new() };
        for number in 1..=players {
            let entered = tournament.try_join(client, &format!("Player {number}")).await;
            assert_eq!((entered.status, &entered.json["player"]), (201, &json!(number)));
            tournament.tokens.push(text(&entered.json["token"]));
        }
        tournament
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/tournaments/{}{rest}", self.id)
    }

    pub async fn get(&self, client: &Client) -> Value {
        succeeded(client.get(&self.path("")).await.unwrap())
    }

    pub async fn try_join(&self, client: &Client, name: &str) -> Response {
        client.post(&self.path("/players"), json!({"name": name})).await.unwrap()
    }

    pub async fn try_round(&self, client: &Client, round: usize) -> Response {
        let client = client.with_token(&self.organiser);
        client.post(&self.path("/rounds"), json!({"round": round})).await.unwrap()
    }

    /// Returns the round's pairings.
    pub async fn start_round(&self, client: &Client, round: usize) -> Vec<Value> {
        pairings(&succeeded(self.try_round(client, round).await), round)
    }

    /// Acts as the organiser, and returns the tournament.
    pub async fn act(&self, client: &Client, action: Value) -> Value {
        let client = client.with_token(&self.organiser);
        succeeded(client.post(&self.path("/actions"), action).await.unwrap())
    }

    pub async fn replace_token(&mut self, client: &Client, player: usize) {
        let path = self.path(&format!("/players/{player}/token"));
        let response = client.with_token(&self.organiser).post(&path, json!({})).await.unwrap();
        self.tokens[player - 1] = text(&succeeded(response)["token"]);
    }

    /// `None` for a bye.
    pub fn game(&self, pairing: &Value) -> Option<TestGame> {
        let id = pairing["game"].as_str()?.to_owned();
        let token = |side: &str| self.tokens[pairing[side].as_u64().unwrap() as usize - 1].clone();
        Some(TestGame { id, tokens: [token("black"), token("white")] })
    }

    /// Checks that each result is its game's, and that the points add up from the results.
    pub async fn check_standings(&self, client: &Client) -> Value {
        let (view, mut points) = (self.get(client).await, vec![0.0; self.tokens.len() + 1]);
        for pairing in
            view["rounds"].as_array().unwrap().iter().flat_map(|it| it.as_array().unwrap())
        {
            if let Some(game) = self.game(pairing) {
                assert_eq!(game.get(client).await["status"], pairing["result"]);
            }
            for side in ["white", "black"] {
                let won = if pairing["result"] == "draw" {
                    0.5
                } else {
                    f64::from(pairing["result"] == side)
                };
                points[pairing[side].as_u64().unwrap_or(0) as usize] += won;
            }
        }
        for row in view["standings"].as_array().unwrap() {
            assert_eq!(row["points"], points[row["player"].as_u64().unwrap() as usize], "{view}");
        }
        view
    }
}

pub fn pairings(view: &Value, round: usize) -> Vec<Value> {
    view["rounds"][round - 1].as_array().cloned().unwrap_or_default()
}

fn succeeded(response: Response) -> Value {
    assert_eq!(response.status, 200, "{}", response.text);
    response.json
}
