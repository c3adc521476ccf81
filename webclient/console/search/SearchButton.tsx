/** The button that opens the search box. */
import { Search } from "lucide-preact";

export function SearchButton({ open }: { open: () => void }) {
  return (
    <button
      type="button"
      class="search-button"
      aria-label="Search"
      aria-keyshortcuts="/ Control+K"
      data-closes
      onClick={open}
    >
      <Search /> <span>Search</span> <kbd aria-hidden="true">/</kbd>
    </button>
  );
}
