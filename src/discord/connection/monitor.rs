//! Counts what the bot does, and serves `/healthz` and `/metrics`.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use tokio::{
    net::TcpListener,
    time::{Instant, timeout},
};
use tracing::warn;

use crate::{
    discord::{App, lenient::Unreadable},
    service::{Error, lock},
};

const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);
/// The shortest time between two logged database errors. An outage fails every action, and would flood the log.
const LOG_EVERY: Duration = Duration::from_secs(10);

type Labelled = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    registry: Registry,
    pub events: Counter,
    pub buckets: Gauge,
    connected: Gauge,
    verdicts: Labelled,
    requests: Labelled,
    incomplete: Labelled,
    unreadable: Labelled,
    database_errors: Counter,
    answers: Histogram,
    logged_at: Mutex<Option<Instant>>,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("make24");
        macro_rules! registered {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, metric.clone());
                metric
            }};
        }
        Self {
            events: registered!("events", "Gateway events received", Counter::default()),
            buckets: registered!("rate_limit_buckets", "Rate limits being tracked", Gauge::default()),
            connected: registered!("gateway_connected", "1 if every shard is connected", Gauge::default()),
            verdicts: registered!("typed_answers", "Typed answers by verdict", Labelled::default()),
            requests: registered!("discord_requests", "Requests to Discord by outcome", Labelled::default()),
            incomplete: registered!(
                "incomplete_events",
                "Gateway events that Serenity read only after unused fields were filled in",
                Labelled::default()
            ),
            unreadable: registered!(
                "unreadable_events",
                "Gateway events that could not be read",
                Labelled::default()
            ),
            database_errors: registered!(
                "database_errors",
                "Actions that the database failed",
                Counter::default()
            ),
            answers: registered!(
                "interaction_seconds",
                "Time to answer an interaction",
                Histogram::new(exponential_buckets(0.005, 2.5, 8))
            ),
            logged_at: Mutex::default(),
            registry,
        }
    }

    pub fn verdict(&self, verdict: &str) {
        self.verdicts.get_or_create(&[("verdict", verdict.to_owned())]).inc();
    }

    pub fn request(&self, outcome: &str) {
        self.requests.get_or_create(&[("outcome", outcome.to_owned())]).inc();
    }

    pub fn incomplete(&self, event: &str) {
        self.incomplete.get_or_create(&[("event", event.to_owned())]).inc();
    }

    /// Counts an event that could not be read. For each kind of event, logs the 1st, 2nd, 4th, 8th and so on.
    pub fn unreadable(&self, event: &str, cause: &Unreadable) {
        let count = self.unreadable.get_or_create(&[("event", event.to_owned())]).inc() + 1;
        if count.is_power_of_two() {
            warn!("could not read a {event} event from Discord ({count} so far): {cause}");
        }
    }

    pub fn answered(&self, took: Duration) {
        self.answers.observe(took.as_secs_f64());
    }

    pub fn database_failed(&self, error: &Error) {
        self.database_errors.inc();
        let mut logged_at = lock(&self.logged_at);
        if logged_at.is_none_or(|at| at.elapsed() > LOG_EVERY) {
            *logged_at = Some(Instant::now());
            warn!("{error}");
        }
    }
}

pub(super) async fn serve(app: Arc<App>, listener: TcpListener) {
    let stopping = app.service.stopping.clone();
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).with_state(app);
    if let Some(Err(error)) = stopping.run_until_cancelled(axum::serve(listener, routes).into_future()).await
    {
        warn!("METRICS_ADDR is no longer served: {error}");
    }
}

async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    let gateway = app.shards.are_connected();
    let database = matches!(timeout(HEALTH_TIMEOUT, app.service.check_database()).await, Ok(Ok(())));
    let word = |well| if well { "ok" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
}

async fn metrics(State(app): State<Arc<App>>) -> Result<impl IntoResponse, StatusCode> {
    app.metrics.connected.set(app.shards.are_connected().into());
    let mut text = String::new();
    encode(&mut text, &app.metrics.registry).or(Err(StatusCode::INTERNAL_SERVER_ERROR))?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
