import { report, request } from "../connection/api";
import type { Invitation } from "../generated/wire";
import { joinHelp as t } from "../text/joinHelp";
import { Choice } from "../ui/fields";
import { useView } from "./view";

/** The likely causes when phones do not arrive and, for the host, the laptop's other addresses. */
export function JoinHelp({
  invitation: { join_url, networks, sharing },
}: {
  invitation: Invitation;
}) {
  const { room } = useView();
  const current = new URL(join_url).hostname;
  const others = networks.some(({ address }) => address !== current);
  const choose = (address: string) =>
    request(`rooms/${room.code}/invite`, { method: "PUT", body: { address } }).catch(report);
  const causes = [t.wifi, t.firewall, sharing ? t.isolationShared : t.isolation];
  return (
    <>
      {others && (
        <Choice
          label={t.address}
          value={current}
          options={networks.map((network) => ({
            value: network.address,
            label: (network.unlikely ? t.unlikely : t.network)(network.address, network.adapter),
          }))}
          onChange={choose}
        />
      )}
      {[...causes, ...(networks.length ? [] : [t.wrongAddress])].map(({ cause, cure }) => (
        <section key={cause}>
          <h3>{cause}</h3>
          <p>{cure}</p>
        </section>
      ))}
    </>
  );
}
