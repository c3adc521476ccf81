/** The search box, which finds a member, a session, a board, a page, a setting or a part of the manual. */
import { Search, SearchX, WifiOff } from "lucide-preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { oneAtATime } from "../../shared/changes";
import { t, tContext } from "../../shared/language/translate";
import { useBox } from "../box/context";
import { SessionOnScreenContext } from "../core/sessionOnScreen";
import { Empty, Loading } from "../core/States";
import { useRecentSessions } from "../sessions/recentSessions";
import { describeSession, findMatches, type Found, type Match } from "./findMatches";
import { MatchList, optionId } from "./MatchList";
import { showSetting } from "./showSetting";
import "./search.css";

const LONGEST_QUERY = 200;

export function SearchDialog({ close }: { close: () => void }) {
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const hasPressedEnter = useRef(false);
  const isLeaving = useRef(false);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const input = useRef<HTMLInputElement>(null);
  const closeButton = useRef<HTMLButtonElement>(null);
  const query = typed.trim();
  const found = useMatches(query);
  const matches = (found?.groups ?? []).reduce<Match[]>((all, e) => all.concat(e.matches), []);
  const chosen = matches[active];

  // The box is a step in the browser's history, so that a phone's Back closes it and does no more.
  const cancel = () => history.back();
  const open = ({ to, label, isSetting }: Match) => {
    if (!to.startsWith("#")) {
      window.open(to, "_blank", "noopener");
      return cancel();
    }
    isLeaving.current = true;
    close();
    location.replace(to);
    if (isSetting) showSetting(label, to);
  };
  useLayoutEffect(() => {
    input.current?.focus();
    history.pushState(null, "");
  }, []);
  useLayoutEffect(() => {
    const onBack = () => {
      close();
      if (!isLeaving.current) opener?.focus({ preventScroll: true });
    };
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, [close, opener]);
  // A quick typist's Enter waits for the matches of all that was typed.
  const openIfAnswered = () => {
    if (!hasPressedEnter.current || found?.query !== query) return;
    hasPressedEnter.current = false;
    if (chosen) open(chosen);
  };
  useLayoutEffect(openIfAnswered);
  const onEnter = () => {
    hasPressedEnter.current = true;
    openIfAnswered();
  };
  const onType = (text: string) => {
    setTyped(text);
    setActive(0);
    hasPressedEnter.current = false;
  };
  const step = (by: number) => setActive((active + by + matches.length) % (matches.length || 1));
  const onKey = (event: KeyboardEvent) => {
    const isInField = event.target === input.current;
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      Enter: isInField ? onEnter : undefined,
      Escape: cancel,
      Tab: () => (isInField ? closeButton : input).current?.focus(),
    };
    const action = event.isComposing ? undefined : actions[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation(); // The page underneath may have its own use for the key.
    action();
  };
  return (
    <div class="search-backdrop" onClick={(e) => e.target === e.currentTarget && cancel()}>
      <div
        class="search-dialog"
        role="dialog"
        aria-modal="true"
        aria-label={t("Search")}
        tabIndex={-1}
        onKeyDown={onKey}
      >
        <div class="search-field">
          <Search />
          <input
            ref={input}
            type="text"
            role="combobox"
            aria-label={t("Search Trickbox")}
            aria-autocomplete="list"
            aria-expanded={matches.length > 0}
            aria-controls={matches.length ? "search-matches" : undefined}
            aria-activedescendant={chosen && optionId(active)}
            placeholder={t("Search Trickbox")}
            enterkeyhint="go"
            autocomplete="off"
            autocorrect="off"
            autocapitalize="off"
            spellcheck={false}
            maxLength={LONGEST_QUERY}
            value={typed}
            onInput={(event) => onType(event.currentTarget.value)}
          />
          <button type="button" ref={closeButton} onClick={cancel}>
            {t("Close")}
          </button>
        </div>
        <p class="unseen" role="status">
          {found?.query &&
            tContext("found by a search", "Matches: {count}", { count: matches.length })}
        </p>
        {found ? <Advice found={found} /> : <Loading />}
        {found && matches.length > 0 && (
          <MatchList groups={found.groups} active={active} onPoint={setActive} onChoose={open} />
        )}
        <p class="search-keys quiet">
          <span>
            <kbd>↑</kbd> <kbd>↓</kbd> {t("Choose")}
          </span>
          <span>
            <kbd>{tContext("key on a keyboard", "Enter")}</kbd> {tContext("verb", "Open")}
          </span>
          <span>
            <kbd>{tContext("key on a keyboard", "Esc")}</kbd> {t("Close")}
          </span>
        </p>
      </div>
    </div>
  );
}

/** Says what can be looked for, or why nothing or too little was found. */
function Advice({ found: { query, groups, isPartial } }: { found: Found }) {
  if (isPartial) {
    return (
      <p class="offline" role="alert">
        <WifiOff />
        <span>{t("Trickbox is not answering, so members and sessions cannot be found.")}</span>
      </p>
    );
  }
  if (!query) {
    return (
      <p class="search-hint quiet">
        {t(
          "Type a member’s name, a session’s title or date, “board 12”, a setting, or something to look up in the manual.",
        )}
      </p>
    );
  }
  return groups.length ? null : (
    <Empty icon={SearchX} title={t("Nothing matches “{query}”", { query })}>
      {t("Check the spelling, or try fewer words. A date can be typed as 3 March or 3/3/26.")}
    </Empty>
  );
}

/** Returns the matches of the last query that has been answered, so that they all change at once. */
function useMatches(query: string): Found | undefined {
  const [found, setFound] = useState<Found>();
  const onScreen = useContext(SessionOnScreenContext).session;
  const recent = useRecentSessions().value ?? [];
  const listing = recent.find((e) => e.tonight && !e.closed) ?? recent[0];
  const session = onScreen
    ? { id: onScreen.id, about: `${onScreen.title}, ${onScreen.date}` }
    : listing && { id: listing.id, about: describeSession(listing.details) };
  const wanted = useRef({ query, session, isBox: false });
  wanted.current = { query, session, isBox: Boolean(useBox()?.hardware) };
  const search = useMemo(
    () => oneAtATime(async () => setFound(await findMatches(wanted.current.query, wanted.current))),
    [],
  );
  useEffect(() => void search(), [search, query, session?.id]);
  return found;
}
