//! The classroom preset, and the way back from it.

use crate::game::{ChannelId, Rule, Rules, Settings};

const CLASSROOM: [Rule; 8] = [
    Rule::Range(1, 9),
    Rule::Faces(false),
    Rule::Fractions(false),
    Rule::Timer(180),
    Rule::SpeedBonus(false),
    Rule::Moderated(true),
    Rule::TeacherPaced(true),
    Rule::PrivateRecords(true),
];

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Classroom,
    /// Brings back the rules that the classroom's have replaced.
    Classic,
}

fn is_covered(rule: Rule) -> bool {
    CLASSROOM.iter().any(|own| own.same_part(rule))
}

impl Settings {
    /// Applies a preset to one channel, or to the whole server if `channel` is None.
    pub(super) fn apply(&mut self, preset: Preset, channel: Option<ChannelId>) {
        let own: Vec<_> = self.own_rules(channel).iter().copied().filter(|&rule| is_covered(rule)).collect();
        let (replaced, is_classroom) = (self.replaced_by_classroom(channel), self.is_classroom(channel));
        self.before_classroom.retain(|(scope, _)| *scope != channel);
        match preset {
            Preset::Classroom => {
                // Where the preset is applied again, the rules to bring back are still those from before the first time.
                self.before_classroom.push((channel, replaced.filter(|_| is_classroom).unwrap_or(own)));
                self.set(channel, is_covered, CLASSROOM);
            }
            Preset::Classic => {
                let mut restored = replaced.unwrap_or(own);
                if channel.is_some() {
                    let inherited = self.in_place_of_servers_classroom().into_iter();
                    restored.extend(
                        inherited.filter(|&rule| find_part(&restored, rule).is_none()).collect::<Vec<_>>(),
                    );
                }
                self.set(channel, is_covered, restored);
            }
        }
    }

    /// Returns the rules that the preset has replaced in a channel or the server, or None if it was not applied there.
    fn replaced_by_classroom(&self, channel: Option<ChannelId>) -> Option<Vec<Rule>> {
        let saved = self.before_classroom.iter().find(|(scope, _)| *scope == channel);
        // Up to version 0.4, the preset left no record.
        saved.map(|(_, rules)| rules.clone()).or(self.is_classroom(channel).then(Vec::new))
    }

    /// Returns true if a channel, or the server, has at least half of the classroom's rules as its own.
    pub fn is_classroom(&self, channel: Option<ChannelId>) -> bool {
        2 * self.own_rules(channel).iter().filter(|rule| CLASSROOM.contains(rule)).count() >= CLASSROOM.len()
    }

    /// Returns the rules that a classic channel needs of its own, so as not to inherit those of a classroom server.
    fn in_place_of_servers_classroom(&self) -> Vec<Rule> {
        let Some(replaced) = self.replaced_by_classroom(None) else { return Vec::new() };
        let classic = replaced.into_iter().fold(Rules::default(), Rules::with).parts();
        let inherited = CLASSROOM.into_iter().filter(|rule| self.rules.contains(rule));
        inherited.filter_map(|rule| find_part(&classic, rule)).collect()
    }
}

fn find_part(rules: &[Rule], part: Rule) -> Option<Rule> {
    rules.iter().copied().find(|rule| rule.same_part(part))
}
