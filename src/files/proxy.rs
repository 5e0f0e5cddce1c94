//! Which proxy a download goes through, by curl's rules.

use std::net::IpAddr;

use ureq::Proxy;
use url::{Host, Url};

/// The environment's proxy for a URL. One that cannot be used is an error, lest a download go around it.
pub fn for_url(url: &Url) -> Result<Option<Proxy>, String> {
    choose(url, |name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()))
}

fn choose(url: &Url, variable: impl Fn(&str) -> Option<String>) -> Result<Option<Proxy>, String> {
    let setting = |prefix: &str| {
        let lower = format!("{prefix}_proxy");
        let upper = lower.to_uppercase();
        [lower, upper].into_iter().find_map(|name| {
            let value = variable(&name).filter(|value| !value.is_empty())?;
            Some((name, value))
        })
    };
    let exempt = setting("no").map(|(_, list)| list).unwrap_or_default();
    if exempt.split([',', ' ', '\t']).any(|entry| covers(entry, url)) {
        return Ok(None);
    }
    let Some((name, value)) = setting(url.scheme()).or_else(|| setting("all")) else {
        return Ok(None);
    };
    // The value may hold a password.
    let proxy = Proxy::new(&value);
    proxy.map(Some).map_err(|_| format!("{name} is not the URL of an HTTP or SOCKS proxy"))
}

/// Whether an entry of `NO_PROXY` is the URL's host, or a domain or network that has it.
fn covers(entry: &str, url: &Url) -> bool {
    match url.host() {
        _ if entry == "*" => true,
        Some(Host::Domain(name)) => {
            let domain = entry.trim_start_matches("*.").trim_matches('.').to_lowercase();
            let name = format!(".{}", name.trim_end_matches('.'));
            !domain.is_empty() && name.ends_with(&format!(".{domain}"))
        }
        Some(Host::Ipv4(address)) => is_in_network(address.into(), entry).unwrap_or(false),
        Some(Host::Ipv6(address)) => is_in_network(address.into(), entry).unwrap_or(false),
        None => false,
    }
}

/// `None` if the entry is no address or network of the same family.
fn is_in_network(address: IpAddr, entry: &str) -> Option<bool> {
    let (network, length) = entry.split_once('/').unwrap_or((entry, ""));
    let (common_bits, all_bits) = match (address, network.trim_matches(['[', ']']).parse().ok()?) {
        (IpAddr::V4(a), IpAddr::V4(b)) => ((a.to_bits() ^ b.to_bits()).leading_zeros(), 32),
        (IpAddr::V6(a), IpAddr::V6(b)) => ((a.to_bits() ^ b.to_bits()).leading_zeros(), 128),
        _ => return None,
    };
    Some(common_bits >= if length.is_empty() { all_bits } else { length.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The port of the proxy that would be used. Nothing is connected to.
    fn port(url: &str, environment: &[(&str, &str)]) -> Result<Option<u16>, String> {
        let variable = |name: &str| {
            environment.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
        };
        Ok(choose(&Url::parse(url).unwrap(), variable)?.map(|proxy| proxy.port()))
    }

    #[test]
    fn the_schemes_own_variable_wins_and_lower_case_wins() {
        let environment = [
            ("https_proxy", "localhost:1"),
            ("HTTPS_PROXY", "localhost:2"),
            ("HTTP_PROXY", "localhost:3"),
            ("ALL_PROXY", "localhost:4"),
            ("all_proxy", ""),
        ];
        for (start, expected) in [(0, Some(1)), (1, Some(2)), (2, Some(4)), (4, None)] {
            assert_eq!(port("https://a.invalid", &environment[start..]), Ok(expected));
        }
        assert_eq!(port("http://a.invalid", &environment), Ok(Some(3)));
        assert_eq!(port("http://a.invalid", &environment[..2]), Ok(None));
    }

    #[test]
    fn no_proxy_covers_subdomains_and_networks() {
        for (host, list, is_exempt) in [
            ("git.corp.invalid", "other.invalid, corp.invalid", true),
            ("git.corp.invalid", "other.invalid CORP.invalid.", true),
            ("corp.invalid.", ".corp.invalid", true),
            ("git.corp.invalid", "*.corp.invalid", true),
            ("megacorp.invalid", "corp.invalid,,.", false),
            ("192.0.2.7", "*", true),
            ("192.0.2.7", "192.0.2.7", true),
            ("192.0.2.7", "192.0.2.0/29", true),
            ("192.0.2.7", "192.0.2.0/30, 2.7, 192.0.2.6, ::/0", false),
            ("[2001:db8::1]", "2001:db8::/32", true),
        ] {
            let environment = [("ALL_PROXY", "localhost:1"), ("NO_PROXY", list)];
            let port = port(&format!("https://{host}/a"), &environment);
            assert_eq!(port.unwrap().is_none(), is_exempt, "{host} in {list}");
        }
    }

    #[test]
    fn a_proxy_that_is_not_understood_is_an_error() {
        let environment = [("https_proxy", "ftp://localhost"), ("ALL_PROXY", "localhost:1")];
        let error = port("https://a.invalid", &environment).unwrap_err();
        assert_eq!(error, "https_proxy is not the URL of an HTTP or SOCKS proxy");
    }
}
