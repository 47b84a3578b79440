import { TopBar } from '../shell/TopBar';
import { useListing } from '../storage/useListing';
import { Bin } from './Bin';
import { MyMazes } from './MyMazes';
import './library.css';

export default function LibraryScreen({ inBin }: { inBin: boolean }) {
  const listing = useListing();
  return (
    <div className="screen library-screen">
      <TopBar />
      {inBin ? <Bin listing={listing} /> : <MyMazes listing={listing} />}
    </div>
  );
}
