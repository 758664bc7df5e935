// Builds kernels.mjs into out/ through Sandstone's API, since its command line needs Bun.
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { createSandstonePack } from 'sandstone'

const pack = createSandstonePack({
  workingDir: process.cwd(),
  namespace: 'kernels',
  packUid: 'bench',
  packOptions: { datapack: { description: 'kernels', packFormat: 121 } },
})
await import('./kernels.mjs')
for (const [path, content] of pack.compile('empty', () => {})) {
  const target = join('out', path.replace(/^datapack\//, ''))
  await mkdir(dirname(target), { recursive: true })
  await writeFile(target, content)
}
