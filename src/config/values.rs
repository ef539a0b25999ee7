//! Parses the value of each kind of variable. An error is the rest of a sentence that starts with the variable's name.

use std::{
    collections::BTreeSet,
    fs,
    io::ErrorKind,
    net::{SocketAddr, ToSocketAddrs},
};

use encoding_rs::UTF_8;
use reqwest::Url;
use rustls::{
    RootCertStore,
    pki_types::{CertificateDer, pem::PemObject},
};

use super::env_file;

pub const MOST_SHARDS: u32 = 4096;

pub fn token(value: &str) -> Result<String, &'static str> {
    let token = match value.split_once(char::is_whitespace) {
        Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => env_file::unquote(token),
        _ => value,
    };
    if token.bytes().all(|byte| byte.is_ascii_graphic()) {
        Ok(token.to_owned())
    } else {
        Err("has a space or an unusual character in it; copy the token again from the application's Bot page")
    }
}

pub fn token_in_file(path: &str) -> Result<String, &'static str> {
    match env_file::unquote(&UTF_8.decode(&read_file(path)?).0) {
        "" => Err("names an empty file"),
        text => token(text).or(Err("must name a file that holds the token and nothing else")),
    }
}

pub fn authorities(path: &str) -> Result<RootCertStore, &'static str> {
    let (pem, mut found) = (read_file(path)?, RootCertStore::empty());
    found.add_parsable_certificates(CertificateDer::pem_slice_iter(&pem).flatten());
    if found.is_empty() { Err("must name a file of certificates in PEM") } else { Ok(found) }
}

pub fn proxy(address: &str) -> Result<String, &'static str> {
    reqwest::Proxy::https(address)
        .map(|_| address.to_owned())
        .or(Err("must be an address such as http://proxy:3128"))
}

fn read_file(path: &str) -> Result<Vec<u8>, &'static str> {
    fs::read(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => "names a file that does not exist",
        ErrorKind::PermissionDenied => "names a file that this user may not read",
        ErrorKind::IsADirectory => "names a folder, and must name a file",
        _ => "names a file that cannot be read",
    })
}

pub fn api_url(value: &str) -> Result<String, &'static str> {
    let url = Url::parse(value)
        .ok()
        .filter(|url| ["http", "https"].contains(&url.scheme()) && url.query().is_none());
    let url = url.ok_or("must be an address such as http://127.0.0.1:3000")?;
    // Strip the API's path if the operator included it, because each request adds that path itself.
    Ok(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").trim_end_matches("/api").to_owned())
}

pub fn shard_ids(value: &str) -> Option<BTreeSet<u32>> {
    let mut ids = BTreeSet::new();
    for part in value.replace(" - ", "-").split([',', ' ']).filter(|part| !part.is_empty()) {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        let (first, last): (u32, u32) = (first.parse().ok()?, last.parse().ok()?);
        ids.extend((first <= last && last < MOST_SHARDS).then_some(first..=last)?);
    }
    (!ids.is_empty()).then_some(ids)
}

/// Parses an address to listen on. A port alone means 127.0.0.1, which only this host can reach.
pub fn address(value: &str) -> Option<SocketAddr> {
    match value.trim_start_matches(':').parse() {
        Ok(port) => Some(([127, 0, 0, 1], port).into()),
        Err(_) => value.to_socket_addrs().ok()?.next(),
    }
}
