import { Code, Download, Image, Text, Type } from 'lucide-react';
import { useState } from 'react';
import type { Draft } from '../../game/level/draft';
import { FORMATS, type FormatName } from '../../game/text/formats';
import { glyphAt } from '../../game/text/glyphs';
import { writeLevelText } from '../../game/text/write';
import { clamp } from '../board/canvas';
import { paintPicture } from '../board/paintMaze';
import { THEMES } from '../board/themes';
import { useSettings } from '../settings/settings';
import { siteAddress } from '../shell/navigation';
import { download, downloadDraft, fileNameOf } from '../storage/download';
import { Choices } from '../widgets/fields';

const PICTURE_PIXELS = 1600;

function characterArt(draft: Draft): string {
  const row = (y: number) =>
    Array.from({ length: draft.width }, (_, x) => glyphAt(draft, x, y)).join('');
  return Array.from({ length: draft.height }, (_, y) => row(y)).join('\n');
}

function downloadPicture(draft: Draft): void {
  const canvas = document.createElement('canvas');
  const cell = clamp(Math.floor(PICTURE_PIXELS / Math.max(draft.width, draft.height)), 10, 64);
  paintPicture(canvas, THEMES[useSettings.getState().theme], draft, cell);
  canvas.toBlob((blob) => blob && download(blob, fileNameOf(draft.name, 'png')));
}

function embedSnippet(fragment: string): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, {
    src: `${siteAddress()}?embed${fragment}`,
    title: 'Mazemunch',
    width: 900,
    height: 600,
    allow: 'gamepad',
  });
  return frame.outerHTML;
}

interface Props {
  /** Absent for a pack, which has no single text or picture. */
  readonly draft: Draft | undefined;
  readonly fragment: string;
  readonly name: string;
  readonly copy: (what: string, text: string) => void;
}

export function OtherForms({ draft, fragment, name, copy }: Props) {
  const [format, setFormat] = useState<FormatName>('text');
  const losses = draft ? FORMATS[format].write(draft).losses : [];
  return (
    <>
      <fieldset>
        <legend>Copy as</legend>
        <div className="row wrap">
          <button onClick={() => copy('Code', fragment.slice('#m='.length))}>Code</button>
          {draft && (
            <button onClick={() => copy('Level text', writeLevelText(draft))}>
              <Text /> Level text
            </button>
          )}
          {draft && (
            <button onClick={() => copy('Character art', characterArt(draft))}>
              <Type /> Character art
            </button>
          )}
          <button onClick={() => copy('Embed snippet', embedSnippet(fragment))}>
            <Code /> Embed snippet
          </button>
        </div>
      </fieldset>
      {draft && (
        <Choices
          legend="Save as"
          value={format}
          options={(Object.keys(FORMATS) as FormatName[]).map((option) => [
            option,
            FORMATS[option].label,
          ])}
          onChange={setFormat}
          hint={losses.length > 0 ? `This format cannot hold ${losses.join(', ')}.` : undefined}
        />
      )}
      <div className="row wrap">
        <button
          onClick={() =>
            draft
              ? downloadDraft(draft, format)
              : download(`${siteAddress()}${fragment}\n`, fileNameOf(name, 'txt'))
          }
        >
          <Download /> Download .{FORMATS[format].extension}
        </button>
        {draft && (
          <button onClick={() => downloadPicture(draft)}>
            <Image /> PNG picture
          </button>
        )}
      </div>
    </>
  );
}
