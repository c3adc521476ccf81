/** Lets the director choose a software update, checks it, and installs it. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, postSlowly } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { FileButton } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { postFile, sendingStage } from "../core/requests/postFile";
import { Progress, type ProgressStage } from "../core/Progress";

type CheckedUpdate = Api["CheckedUpdate"];

export function Update({ running }: { running: string }) {
  const [checked, setChecked] = useState<CheckedUpdate>();
  const { busy, problem, run } = useAttempt();
  const [stage, setStage] = useState<ProgressStage>({ doing: t("Checking the file") });
  if (checked) return <InstallForm {...checked} cancel={() => setChecked(undefined)} />;
  const check = (send: () => Promise<CheckedUpdate>) => run(() => send().then(setChecked));
  const upload = ([file]: File[]) =>
    file &&
    check(() =>
      postFile("/console/update/upload", file, { name: file.name }, (share) =>
        setStage(sendingStage(file, share)),
      ),
    );
  const fromStick = (found: Api["UpdateOnStick"]) => {
    setStage({ doing: t("Checking {file}", { file: found.path }) });
    check(() => postSlowly("/console/update/from-stick", found));
  };
  return (
    <Fetch url={apiUrl("/console/update")}>
      {({ on_sticks, last }) => (
        <>
          {last && !busy && !problem && <LastUpdateNotice {...last} />}
          <section class="card stack medium">
            <Subheading>{t("This box has Trickbox {version}", { version: running })}</Subheading>
            <p>
              {tRich(
                "An update is one file, whose name ends in <b>.update</b>. Put it on a stick, or choose it from this device. The box needs no internet.",
              )}
            </p>
            {busy ? (
              <>
                <Progress {...stage} />
                <p class="quiet">{t("This can take a minute or two.")}</p>
              </>
            ) : (
              <div class="buttons">
                {on_sticks.map((each) => (
                  <button
                    key={each.stick + each.path}
                    class="primary"
                    onClick={() => fromStick(each)}
                  >
                    {t("Use {path}", { path: each.path })}
                  </button>
                ))}
                <FileButton primary={!on_sticks.length} onChoose={upload}>
                  {t("Choose a file")}
                </FileButton>
              </div>
            )}
            <ProblemNotice problem={problem} />
          </section>
        </>
      )}
    </Fetch>
  );
}

function LastUpdateNotice({ version, problem }: Api["UpdateOutcome"]) {
  if (!problem)
    return <p class="notice good">{t("The update to {version} is installed.", { version })}</p>;
  return (
    <p class="notice bad">
      <b>
        {version
          ? t("The update to {version} was not installed.", { version })
          : t("The update was not installed.")}
      </b>{" "}
      {problem} {t("The box is as it was before, with all its results.")}
    </p>
  );
}

function InstallForm({ version, cancel }: CheckedUpdate & { cancel: () => void }) {
  const saved = useSaved();
  const attempt = useAttempt();
  const submit = () => postSlowly("/console/update/install", { version }).then(() => saved());
  const buttons = (
    <>
      <button class="primary">{t("Install it")}</button>
      <button type="button" onClick={cancel}>
        {t("Not now")}
      </button>
    </>
  );
  return (
    <section class="card stack medium">
      <Subheading>{t("Install Trickbox {version}?", { version })}</Subheading>
      <Form attempt={attempt} submit={submit} buttons={buttons}>
        <p>{t("The file is whole, and was made for this box.")}</p>
        <p>
          {t(
            "Nobody can score for a few minutes. The box backs up first, and goes back by itself if the new version does not work.",
          )}
        </p>
        {attempt.busy && <Progress doing={t("Backing up")} />}
      </Form>
    </section>
  );
}
