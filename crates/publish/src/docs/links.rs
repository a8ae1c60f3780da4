//! Links between Markdown files. Those to other sites are not followed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd};

use crate::files;

const SYNTAX: Options = Options::ENABLE_TABLES.union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);

/// Each link in the Markdown files among `paths` that leads to nothing under `root`.
pub fn broken(root: &Path, paths: &[PathBuf]) -> Result<Vec<String>> {
    let mut anchors_of = BTreeMap::new();
    let mut problems = Vec::new();
    for source in paths.iter().filter(|p| files::has_extension(p, "md")) {
        let (targets, mut broken) = targets(&files::read(source)?);
        for target in targets {
            let leads_somewhere = match resolve(source, &target) {
                None => true,
                Some((path, _)) if !path.starts_with(root) || !path.exists() => false,
                Some((path, Some(fragment))) if files::has_extension(&path, "md") => {
                    if !anchors_of.contains_key(&path) {
                        anchors_of.insert(path.clone(), anchors(&files::read(&path)?));
                    }
                    anchors_of.get(&path).is_some_and(|a| a.contains(fragment))
                }
                Some(_) => true,
            };
            broken.extend((!leads_somewhere).then_some(target));
        }
        let source = files::show(root, source);
        problems.extend((broken.iter()).map(|link| format!("{source} has a broken link: {link}")));
    }
    Ok(problems)
}

/// The file and the fragment that a link in `source` names. `None` if it leads to another site.
pub fn resolve<'a>(source: &Path, target: &'a str) -> Option<(PathBuf, Option<&'a str>)> {
    let (file, fragment) = match target.split_once('#') {
        Some((file, fragment)) => (file, Some(fragment)),
        None => (target, None),
    };
    if file.contains(':') {
        return None;
    }
    let mut path = source.to_owned();
    if !file.is_empty() {
        path.pop();
    }
    for segment in file.split('/') {
        match segment {
            "" | "." => {}
            ".." => _ = path.pop(),
            name => path.push(name),
        }
    }
    Some((path, fragment))
}

/// Gives each link the target that `retarget` says. With `None`, only its text is left.
pub fn rewrite(text: &str, retarget: impl Fn(&str) -> Option<String>) -> String {
    let mut edits = Vec::new();
    let mut events = Parser::new_ext(text, SYNTAX).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::Link {
            link_type,
            dest_url,
            ..
        }) = event
        else {
            continue;
        };
        let inner = (events.by_ref()).take_while(|(event, _)| *event != Event::End(TagEnd::Link));
        let end = inner.map(|(_, inner)| inner.end).max().unwrap_or_default();
        let label = text.get(range.start + 1..end).unwrap_or_default();
        match retarget(&dest_url) {
            _ if link_type == LinkType::Email => {}
            Some(target) if *target == *dest_url => {}
            Some(target) => edits.push((range, format!("[{label}]({target})"))),
            None => edits.push((range, label.to_owned())),
        }
    }
    let mut text = text.to_owned();
    for (range, link) in edits.into_iter().rev() {
        text.replace_range(range, &link);
    }
    text
}

/// The targets of links and images, and the references that nothing defines.
fn targets(text: &str) -> (Vec<String>, Vec<String>) {
    let mut undefined = Vec::new();
    let note = |link: BrokenLink| {
        // A lone `[word]` is more likely prose.
        if link.link_type != LinkType::Shortcut {
            undefined.push(format!("[{}]", link.reference));
        }
        None
    };
    let events = Parser::new_with_broken_link_callback(text, SYNTAX, Some(note));
    let targets = events.filter_map(|event| match event {
        Event::Start(Tag::Link {
            link_type: LinkType::Email,
            ..
        }) => None,
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some(dest_url.into_string())
        }
        _ => None,
    });
    let targets = targets.collect();
    (targets, undefined)
}

/// The ids of HTML elements, and those that GitHub gives to headings.
fn anchors(text: &str) -> BTreeSet<String> {
    let mut anchors = BTreeSet::new();
    let mut words = String::new();
    for event in Parser::new_ext(text, SYNTAX) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words.push_str(&text),
            Event::End(TagEnd::Heading(_)) => {
                let mut slug = words.to_lowercase().replace(' ', "-");
                slug.retain(|c| c.is_alphanumeric() || "-_".contains(c));
                let (mut anchor, mut repeats) = (slug.clone(), 0);
                while !anchors.insert(anchor) {
                    repeats += 1;
                    anchor = format!("{slug}-{repeats}");
                }
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                let ids = html.split(" id=\"").skip(1);
                anchors.extend(ids.filter_map(|id| Some(id.split_once('"')?.0.to_owned())));
            }
            _ => {}
        }
    }
    anchors
}
