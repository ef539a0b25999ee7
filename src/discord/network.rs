//! Network connections to Discord. Requests and the gateway use the same proxy and the same certificate authorities.

use std::sync::Arc;

use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::{
        legacy::connect::{HttpConnector, proxy::Tunnel},
        proxy::matcher::Matcher,
    },
    rt::TokioIo,
};
use reqwest::{Client, NoProxy, Url, redirect::Policy};
use rustls::{ClientConfig, RootCertStore, crypto::ring};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_tungstenite::tungstenite::http::Uri;
use tower_service::Service;

use crate::config::{Config, Proxy};

pub type AnyError = Box<dyn std::error::Error + Send + Sync>;

/// A connection, with or without TLS and a proxy.
pub trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

pub struct Network {
    pub client: Client,
    tls: ClientConfig,
    proxy: Option<Matcher>,
}

impl Network {
    pub fn new(config: &Config) -> anyhow::Result<Self> {
        let usual = webpki_roots::TLS_SERVER_ROOTS.iter().cloned();
        let authorities: RootCertStore = usual.chain(config.authorities.roots.iter().cloned()).collect();
        #[allow(
            deprecated,
            reason = "rustls prefers another provider, but reqwest and sqlx use this one here"
        )]
        let provider = ring::default_provider();
        let tls = ClientConfig::builder_with_provider(Arc::new(provider))
            .with_safe_default_protocol_versions()?
            .with_root_certificates(authorities)
            .with_no_client_auth();

        let mut client = Client::builder()
            .use_preconfigured_tls(tls.clone())
            .http1_only()
            .redirect(Policy::none())
            .pool_max_idle_per_host(64)
            .no_proxy();
        let mut proxy = None;
        if let Some(Proxy { address, exceptions }) = &config.proxy {
            client = client.proxy(reqwest::Proxy::https(address)?.no_proxy(NoProxy::from_string(exceptions)));
            proxy = Some(Matcher::builder().https(address).no(exceptions).build());
        }
        Ok(Self { client: client.build()?, tls, proxy })
    }

    /// Connects to the host of a `ws://` or `wss://` address, and sends nothing yet.
    pub async fn connect(&self, websocket: &Url) -> Result<Box<dyn Stream>, AnyError> {
        let host: Uri = websocket.as_str().replacen("ws", "http", 1).parse()?;
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        let mut direct = self.with_tls(tcp);
        let Some(proxy) = self.proxy.as_ref().and_then(|proxy| proxy.intercept(&host)) else {
            return Ok(Box::new(TokioIo::new(direct.call(host).await?)));
        };
        let mut tunnel = Tunnel::new(proxy.uri().clone(), direct);
        if let Some(password) = proxy.basic_auth() {
            tunnel = tunnel.with_auth(password.clone());
        }
        Ok(Box::new(TokioIo::new(self.with_tls(tunnel).call(host).await?)))
    }

    fn with_tls<C>(&self, connector: C) -> HttpsConnector<C> {
        HttpsConnectorBuilder::new()
            .with_tls_config(self.tls.clone())
            .https_or_http()
            .enable_http1()
            .wrap_connector(connector)
    }
}
