//! A transcript as a page that is laid out like Discord on a phone, to be looked at in a browser.

use std::{fs, path::PathBuf};

use itertools::Itertools;
use pulldown_cmark::{Options, Parser, html::push_html};
use serde_json::Value;

use crate::table::*;

const STYLE: &str = "
body { width: 360px; margin: 0; background: #313338; color: #dbdee1; font: 15px/20px 'Open Sans', sans-serif }
.message { margin: 0 8px 0 56px; padding: 7px 0; position: relative }
.message::before { content: '24'; position: absolute; left: -46px; width: 36px; line-height: 36px; border-radius: 50%;
  background: #5865f2; color: white; text-align: center; font-weight: bold }
.person::before { content: ''; height: 36px; background: #3ba55d }
.author { color: white; font-weight: 600 } .author small, .small { color: #949ba4; font-size: 12px; font-weight: normal }
p, h2, h3, ul, ol, blockquote { margin: 0 } h2 { font-size: 19px; line-height: 26px; color: white } h3 { font-size: 16px }
ul, ol { padding-left: 20px } code { background: #1e1f22; font-size: 13px } strong { color: white }
img { max-width: 100%; margin-top: 4px; display: block }
.embed { background: #2b2d31; border-left: 4px solid; border-radius: 4px; padding: 8px 10px; margin-top: 4px; font-size: 14px }
.row { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 6px }
.row span { padding: 6px 11px; min-width: 26px; border-radius: 4px; color: white; font-size: 14px; text-align: center }
.style1 { background: #5865f2 } .style2 { background: #4e5058 } .style3 { background: #248046 } .style4 { background: #da373c }
.row .menu { flex: 1; background: #1e1f22; text-align: left } .menu::after { content: '▾'; float: right }
.disabled-true { opacity: 0.5 }";

/// Renders Discord's own tags in a line as a client would show them at the time `now`.
fn tags(line: &str, now: i64) -> String {
    let Some((before, (tag, after))) =
        line.split_once("<t:").and_then(|(before, rest)| Some((before, rest.split_once('>')?)))
    else {
        let mention =
            |part: &str| part.split_once('>').map_or(part.to_owned(), |(id, rest)| id.to_owned() + rest);
        return line
            .split('<')
            .enumerate()
            .map(|(nth, part)| if nth == 0 { part.into() } else { mention(part) })
            .collect();
    };
    let when = match tag.split(':').next().unwrap().parse::<i64>().unwrap() - now / SECOND {
        seconds @ 0..100 => format!("in {seconds} seconds"),
        seconds @ 100..6000 => format!("in {} minutes", seconds / 60),
        seconds @ 6000.. => format!("in {} hours", seconds / 3600),
        seconds => format!("{} seconds ago", -seconds),
    };
    format!("{before}{when}{}", tags(after, now))
}

/// Discord keeps every line break, so each line is converted alone.
fn html(text: &Value, now: i64) -> String {
    let convert = |line: &str| {
        let (class, line) = line.strip_prefix("-# ").map_or(("", line), |line| ("small", line));
        let mut html = String::new();
        push_html(&mut html, Parser::new_ext(&tags(line, now), Options::ENABLE_STRIKETHROUGH));
        format!("<div class='{class}'>{}</div>", if html.is_empty() { "<br>" } else { &html })
    };
    text.as_str().unwrap_or_default().lines().map(convert).collect()
}

fn message(sent: &Sent) -> String {
    let (message, now) = (&sent.message, sent.made_at);
    let list = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let embeds = list(&message["embeds"]).into_iter().map(|embed| {
        let colour = embed["color"].as_u64().unwrap();
        format!(
            "<div class='embed' style='border-color: #{colour:06x}'>{}</div>",
            html(&embed["description"], now)
        )
    });
    let button = |button: Value| {
        if button["type"] != 2 {
            let chosen = list(&button["options"]).into_iter().find(|option| option["default"] == true);
            let label = chosen.as_ref().map_or(&button["placeholder"], |option| &option["label"]);
            return format!("<span class='menu'>{}</span>", label.as_str().unwrap());
        }
        let (style, is_disabled) = (&button["style"], button["disabled"] == true);
        format!(
            "<span class='style{style} disabled-{is_disabled}'>{}</span>",
            button["label"].as_str().unwrap()
        )
    };
    let rows = list(&message["components"]).into_iter().map(|row| {
        format!("<div class='row'>{}</div>", list(&row["components"]).into_iter().map(button).join(""))
    });
    let picture = sent.file_name().map(|name| {
        if name.ends_with(".png") {
            format!("<img src='{name}'>")
        } else {
            format!("<div class='embed'>📄 {name}</div>")
        }
    });
    let (class, author) =
        message["author"]["global_name"].as_str().map_or(("", "make24"), |name| ("person", name));
    let seen = if message["flags"] == 64 { "Only you can see this" } else { "" };
    format!(
        "<div class='message {class}'><div class='author'>{author} <small>{seen}</small></div>{}{}{}</div>",
        html(&message["content"], now),
        picture.unwrap_or_default(),
        embeds.chain(rows).join("")
    )
}

/// Saves `name/index.html` in the folder `MAKE24_TRANSCRIPT`, if that is set. An edit is shown as a message of its own.
pub fn save<'a>(name: &str, transcript: impl IntoIterator<Item = &'a Sent>) {
    let Some(folder) = std::env::var_os("MAKE24_TRANSCRIPT").map(|folder| PathBuf::from(folder).join(name))
    else {
        return;
    };
    fs::create_dir_all(&folder).unwrap();
    let mut page = format!("<!doctype html><meta charset='utf-8'><style>{STYLE}</style>");
    for sent in
        transcript.into_iter().filter(|sent| matches!(sent.kind, Kind::Public | Kind::Private | Kind::Edit))
    {
        if let Some(name) = sent.file_name().filter(|_| !sent.file.is_empty()) {
            fs::write(folder.join(name), &sent.file).unwrap();
        }
        page += &message(sent);
    }
    fs::write(folder.join("index.html"), page).unwrap();
}
