/** Shows the club's logo, and lets the director choose or remove it. Each takes effect at once. */
import { ImagePlus } from "lucide-preact";
import { useContext, useState } from "preact/hooks";
import { apiUrl, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { FileButton } from "../core/Controls";
import { LiveContext, useLive } from "../core/live";
import { postFile, sendingStage } from "../core/requests/postFile";
import { Progress, type ProgressStage } from "../core/Progress";
import { Loading } from "../core/States";
import { SettingsSection } from "./SettingsSection";

const change = (seen: string | null, wanted: string | null) =>
  post("/console/logo", { seen, wanted });

export function ClubLogo({ name }: { name: string }) {
  // This is not `useSaved`, which would forget what has been typed in the form around the logo.
  const { saved } = useContext(LiveContext);
  const { busy, problem, run } = useAttempt();
  const [stage, setStage] = useState<ProgressStage>();
  const status = useLive(apiUrl("/status")).value;
  const address = status?.logo;
  const inUse = address?.split("/").pop() ?? null;
  const choose = (file: File) =>
    run(async () => {
      const { id } = await postFile("/console/logo/upload", file, { name: file.name }, (share) =>
        setStage(sendingStage(file, share)),
      ).finally(() => setStage(undefined));
      saved({
        text: t("The logo is saved."),
        undo: id === inUse ? undefined : () => change(id, inUse),
      });
    });
  const remove = () =>
    run(async () => {
      await change(inUse, null);
      saved({ text: t("The logo is removed."), undo: () => change(null, inUse) });
    });
  return (
    <SettingsSection
      title={t("Logo")}
      about={t("It goes on the console, the display, the results and whatever you print.")}
    >
      {!status && <Loading />}
      {address && (
        <div class="logo-preview">
          <img src={address} alt={t("The club’s logo")} /> <b>{name}</b>
        </div>
      )}
      {status && !address && (
        <p>
          {t(
            "The club has none yet. Any PNG, JPEG, GIF or WebP picture will do, even a photograph.",
          )}
        </p>
      )}
      {stage && <Progress {...stage} />}
      <ProblemNotice problem={problem} />
      <div class="buttons">
        <FileButton onChoose={([file]) => file && choose(file)}>
          <ImagePlus /> {address ? t("Change the logo") : t("Choose a logo")}
        </FileButton>
        {address && (
          <button type="button" class="danger" aria-busy={busy} onClick={remove}>
            {t("Remove the logo")}
          </button>
        )}
      </div>
    </SettingsSection>
  );
}
