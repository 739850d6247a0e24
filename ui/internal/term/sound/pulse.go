//go:build !darwin && !windows

package sound

import (
	"fmt"
	"hash/crc32"

	"github.com/jfreymuth/pulse/proto"
)

// Play has PulseAudio or PipeWire play a cue from its cache of samples, so no stream stays open. It fails within seconds.
func Play(c Cue) error {
	client, connection, err := proto.Connect("")
	if err != nil {
		return err
	}
	defer connection.Close()
	named := proto.PropList{"application.name": proto.PropListString("snake")}
	if err := client.Request(&proto.SetClientName{Props: named}, &proto.SetClientNameReply{}); err != nil {
		return err
	}
	pcm := c.samples()
	name := fmt.Sprintf("snake-%x", crc32.ChecksumIEEE(pcm))
	play := func() error {
		const fullVolume = 0x10000
		return client.Request(&proto.PlaySample{SinkIndex: proto.Undefined, Volume: fullVolume, Name: name}, nil)
	}
	// The first attempt fails if the sample is not in the cache yet.
	if play() == nil {
		return nil
	}
	if err := upload(client, name, pcm); err != nil {
		return err
	}
	return play()
}

// upload stores a sound in the server's sample cache under a name.
func upload(client *proto.Client, name string, pcm []byte) error {
	var stream proto.CreateUploadStreamReply
	err := client.Request(&proto.CreateUploadStream{
		Name:       name,
		SampleSpec: proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: sampleRate},
		ChannelMap: proto.ChannelMap{proto.ChannelMono},
		Length:     uint32(len(pcm)),
	}, &stream)
	if err != nil {
		return err
	}
	if err := client.Send(stream.StreamIndex, pcm); err != nil {
		return err
	}
	return client.Request(&proto.FinishUploadStream{StreamIndex: stream.StreamIndex}, nil)
}
