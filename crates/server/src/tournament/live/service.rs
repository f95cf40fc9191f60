//! The routes' entry point to tournaments.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::{sync::watch, time::timeout};

use super::{event_log::EventLog, export, open::OpenTournament};
use crate::{
    api_error::ApiError,
    game::Millis,
    identity::{GameId, Seed, TokenHash, TournamentId},
    live::{Context, GameService, REQUEST_TIMEOUT},
    protocol::{
        Entered, NewTournament, Place, PlayerNumber, Token, TournamentAction, TournamentCreated,
        TournamentView,
    },
    store::Notice,
    tournament::{
        arbiter::Decision,
        event::{Entry, Event, Settings},
        state::{Board, Tournament},
    },
};

pub struct TournamentService {
    context: Arc<Context>,
    games: Arc<GameService>,
    open: Mutex<HashMap<TournamentId, Arc<OpenTournament>>>,
    /// A large tournament's PDN takes seconds and megabytes, so one is written at a time.
    export_turn: tokio::sync::Mutex<()>,
    closing: watch::Sender<()>,
}

impl TournamentService {
    pub fn new(context: Arc<Context>, games: Arc<GameService>) -> Self {
        Self {
            context,
            games,
            open: Mutex::default(),
            export_turn: Default::default(),
            closing: Default::default(),
        }
    }

    /// The same seed gives the same tournament and token again.
    pub async fn create(
        &self,
        request: NewTournament,
        seed: Seed,
    ) -> Result<TournamentCreated, ApiError> {
        let (id, token) = (TournamentId(seed.game_id()), seed.token());
        let event = Event::Created(Box::new(Settings::check(request)?), TokenHash::of(&token));
        let entry = Entry { seq: 1, at: self.context.store.now().await?.wall, event };
        self.context.store.append_to_tournament(id, &entry, &[]).await?;
        Ok(TournamentCreated { id, token })
    }

    pub async fn join(
        self: &Arc<Self>,
        id: TournamentId,
        name: String,
        seed: Seed,
    ) -> Result<Entered, ApiError> {
        let token = seed.token();
        let (hash, joining) = (TokenHash::of(&token), TokenHash::of(&token));
        let tournament = self.execute(id, move |it, _, _| it.decide_join(&name, &joining)).await?;
        let found = tournament.players().find(|(_, player)| player.hash == hash);
        let (player, entered) = found.ok_or(ApiError::Unavailable)?;
        Ok(Entered { player, name: entered.name.clone(), token })
    }

    pub async fn start_round(
        self: &Arc<Self>,
        id: TournamentId,
        caller: TokenHash,
        round: u32,
    ) -> Result<TournamentView, ApiError> {
        Ok(self
            .execute(id, move |it, now, secret| it.decide_round(&caller, round, now, secret))
            .await?
            .view())
    }

    pub async fn act(
        self: &Arc<Self>,
        id: TournamentId,
        caller: TokenHash,
        action: TournamentAction,
    ) -> Result<TournamentView, ApiError> {
        Ok(self
            .execute(id, move |it, _, secret| it.decide_action(&caller, &action, secret))
            .await?
            .view())
    }

    pub async fn replace_token(
        self: &Arc<Self>,
        id: TournamentId,
        caller: TokenHash,
        player: PlayerNumber,
        seed: Seed,
    ) -> Result<Token, ApiError> {
        let hash = TokenHash::of(&seed.token());
        self.execute(id, move |it, _, _| it.decide_new_token(&caller, player, &hash)).await?;
        Ok(Token { token: seed.token() })
    }

    pub async fn view(self: &Arc<Self>, id: TournamentId) -> Result<TournamentView, ApiError> {
        Ok(self.read(id).await?.view())
    }

    pub async fn place(
        self: &Arc<Self>,
        id: TournamentId,
        caller: &TokenHash,
    ) -> Result<Place, ApiError> {
        self.read(id).await?.place(caller)
    }

    pub async fn games(self: &Arc<Self>, id: TournamentId) -> Result<HashSet<GameId>, ApiError> {
        Ok(self.read(id).await?.boards().filter_map(Board::game).collect())
    }

    pub async fn pdn(self: &Arc<Self>, id: TournamentId) -> Result<String, ApiError> {
        let tournament = self.read(id).await?;
        let turn = timeout(REQUEST_TIMEOUT, self.export_turn.lock()).await;
        let _turn = turn.map_err(|_| ApiError::Unavailable)?;
        export::pdn(&self.context.store, &tournament).await
    }

    /// The tournament, which stays in memory while the result is held.
    pub fn open(self: &Arc<Self>, id: TournamentId) -> Arc<OpenTournament> {
        let mut all = self.open.lock();
        let open = all.entry(id).or_insert_with(|| {
            let log = EventLog::new(self.context.clone(), self.games.clone(), id);
            let open = Arc::new(OpenTournament::new(self.context.clone(), log));
            self.context.metrics.tournaments_open.inc();
            let service = self.clone();
            tokio::spawn(open.clone().run(move |open| service.try_close(id, open)));
            open
        });
        open.clone()
    }

    pub fn handle_notice(self: &Arc<Self>, notice: Notice) {
        match notice {
            Notice::TournamentDue(id) => self.open(id).wakeup.notify_one(),
            Notice::TournamentChanged(id) => {
                self.open.lock().get(&id).iter().for_each(|it| it.wakeup.notify_one())
            }
            Notice::AllChanged => self.open.lock().values().for_each(|it| it.wakeup.notify_one()),
            Notice::Disconnected => self.close_sockets(),
            Notice::Changed(_) | Notice::Overdue(_) | Notice::Resumed => {}
        }
    }

    /// Changes when the sockets must close.
    pub fn closing(&self) -> watch::Receiver<()> {
        self.closing.subscribe()
    }

    pub fn close_sockets(&self) {
        self.closing.send_replace(());
    }

    async fn read(self: &Arc<Self>, id: TournamentId) -> Result<Arc<Tournament>, ApiError> {
        self.open(id).read().await?.tournament().cloned()
    }

    async fn execute(
        self: &Arc<Self>,
        id: TournamentId,
        decide: impl Fn(&Tournament, Millis, Seed) -> Decision + Clone + Send + Sync + 'static,
    ) -> Result<Arc<Tournament>, ApiError> {
        let open = self.open(id);
        let mut log = open.lock().await?;
        log.execute(decide).await?;
        log.tournament().cloned()
    }

    /// Unregisters a tournament, unless more than this list and its own task hold it.
    fn try_close(&self, id: TournamentId, open: &Arc<OpenTournament>) -> bool {
        let mut all = self.open.lock();
        let is_unused = Arc::strong_count(open) == 2;
        if is_unused {
            all.remove(&id);
            self.context.metrics.tournaments_open.dec();
        }
        is_unused
    }
}
