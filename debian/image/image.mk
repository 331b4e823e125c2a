# The SD card's image, as part of the top Makefile.

KERNEL := rpi
IMAGE_RELEASE := trixie
IMAGE_FOLDER := build/image
IMAGE_GAME := build/deb/$(IMAGE_RELEASE)/make24_$(VERSION)_arm64.deb
IMAGE_PACKAGES := mmdebstrap debian-archive-keyring ca-certificates curl gpg systemd udev kmod cpio \
	squashfs-tools fdisk dosfstools mtools e2fsprogs xz-utils zip
IMAGE_TEST_PACKAGES := $(VM_PACKAGES) qemu-system-arm device-tree-compiler apt-utils gpg-agent

.PHONY: image test-image

image: ## write an SD card's image to build/image; KERNEL=rpi, or debian for HDMI screens only
	$(call need_packages,$(IMAGE_PACKAGES))
	@$(MAKE) --no-print-directory deb ARCH=arm64 RELEASE=$(IMAGE_RELEASE)
	@PYTHON=$(PYTHON) debian/image/build.sh $(IMAGE_FOLDER) $(VERSION) $(IMAGE_RELEASE) $(KERNEL) \
		$(IMAGE_GAME)

test-image: ## build the image with Debian's kernel, boot it in QEMU and play it (needs root)
	$(call need_packages,$(BUILD_PACKAGES) $(IMAGE_TEST_PACKAGES))
	@$(REMAKE) -s all $(VM_TWIN)
	@$(MAKE) --no-print-directory image KERNEL=debian
	@$(PYTHON) -m pytest -c tests/pytest.ini -rP tests/image $(ARGS)
